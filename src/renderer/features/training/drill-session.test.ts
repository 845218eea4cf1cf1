import { expect, it, vi } from 'vitest';
import { ok, refuse } from '../../../core/result';
import { solutionsOf } from '../../../core/training/drill';
import { generateDrill } from '../../../core/training/generate';
import { settle } from '../../app/testing';
import { DrillSession } from './drill-session.svelte';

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
  const session = new DrillSession({ bridge, announce, confirmsShots: () => false });
  await session.next();
  return { bridge, announce, session };
}

it('a drill takes one shot, whose grade and reason are spoken', async () => {
  const { bridge, announce, session } = await arrange();
  session.aiming.select(RIGHT);
  session.aiming.select(RIGHT);
  await settle();
  session.aiming.select(RIGHT);
  expect(bridge.answerDrill).toHaveBeenCalledOnce();
  expect(session.results).toEqual([true]);
  expect(announce).toHaveBeenLastCalledWith(expect.stringMatching(/^Right: .*Best.*Why not/));
});

it('an answer that cannot be saved leaves the drill open', async () => {
  const { bridge, session } = await arrange();
  bridge.answerDrill.mockResolvedValueOnce(refuse('transfer-under-way'));
  session.aiming.select(RIGHT);
  await settle();
  expect([session.answer, session.notice.current?.failure]).toEqual([null, true]);
  session.aiming.select(RIGHT);
  await settle();
  expect(session.answer?.solved).toBe(true);
});

it('the drill fetched ahead is the next, unless another topic is chosen', async () => {
  const { bridge, session } = await arrange();
  const answerAndLook = async () => {
    session.aiming.select(RIGHT);
    await settle();
    await session.prefetch();
    return session.upcoming;
  };
  const upcoming = await answerAndLook();
  expect(session.question?.number).toBe(1);
  await Promise.all([session.next(), session.next()]);
  expect(session.question).toBe(upcoming);
  expect(bridge.nextDrill).toHaveBeenCalledTimes(2);

  await answerAndLook();
  await session.choose('search');
  expect([session.question?.topic, session.upcoming]).toEqual(['search', null]);
});
