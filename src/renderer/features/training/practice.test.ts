import { expect, it, vi } from 'vitest';
import { ok, refuse } from '../../../core/result';
import { solutionsOf } from '../../../core/training/drill';
import { generateDrill } from '../../../core/training/generate';
import { settle } from '../../app/testing';
import { Practice } from './practice.svelte';

const DRILL = generateDrill('last-ship', 1);
const [RIGHT] = solutionsOf(DRILL);

async function arrange() {
  let number = 0;
  const bridge = {
    nextDrill: vi.fn(async ({ choice }) =>
      ok({ number: ++number, topic: choice === 'mix' ? 'finish' : choice, ...DRILL }),
    ),
    answerDrill: vi.fn(async () => ok({ drill: DRILL, returnsInDays: null })),
  };
  const announce = vi.fn();
  const practice = new Practice({ bridge, announce, confirmsShots: () => false });
  await practice.next();
  return { bridge, announce, practice };
}

it('a drill takes one shot, whose grade and reason are spoken', async () => {
  const { bridge, announce, practice } = await arrange();
  practice.aiming.select(RIGHT);
  practice.aiming.select(RIGHT);
  await settle();
  practice.aiming.select(RIGHT);
  expect(bridge.answerDrill).toHaveBeenCalledOnce();
  expect(practice.results).toEqual([true]);
  expect(announce).toHaveBeenLastCalledWith(expect.stringMatching(/^Right: .*Best.*Why not/));
});

it('an answer that cannot be saved leaves the drill open', async () => {
  const { bridge, practice } = await arrange();
  bridge.answerDrill.mockResolvedValueOnce(refuse('transfer-under-way'));
  practice.aiming.select(RIGHT);
  await settle();
  expect([practice.answer, practice.notice.current?.failure]).toEqual([null, true]);
  practice.aiming.select(RIGHT);
  await settle();
  expect(practice.answer?.solved).toBe(true);
});

it('the drill fetched ahead is the next, unless another topic is chosen', async () => {
  const { bridge, practice } = await arrange();
  const answerAndLook = async () => {
    practice.aiming.select(RIGHT);
    await settle();
    await practice.lookAhead();
    return practice.upcoming;
  };
  const upcoming = await answerAndLook();
  expect(practice.question?.number).toBe(1);
  await Promise.all([practice.next(), practice.next()]);
  expect(practice.question).toBe(upcoming);
  expect(bridge.nextDrill).toHaveBeenCalledTimes(2);

  await answerAndLook();
  await practice.choose('search');
  expect([practice.question?.topic, practice.upcoming]).toEqual(['search', null]);
});
