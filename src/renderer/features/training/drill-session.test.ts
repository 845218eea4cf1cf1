import { expect, it, vi } from 'vitest';
import type { TopicChoice } from '../../../contract/training';
import { ok, refuse } from '../../../core/result';
import { solutionsOf } from '../../../core/training/drill';
import { generateDrill } from '../../../core/training/generate';
import { generateHidingDrill } from '../../../core/training/hiding';
import { settle } from '../../app/testing';
import { DrillSession } from './drill-session.svelte';

const DRILL = generateDrill('last-ship', 1);
const [RIGHT] = solutionsOf(DRILL);
const CORNER = { cell: 0, direction: 'down' } as const;
const REPORT = {
  own: 16.5,
  random: 18,
  verdict: 'weaker',
  hunt: [],
  better: { placement: CORNER, shots: 21.4 },
};

async function arrange(first: TopicChoice = 'mix', due = 0) {
  let number = 0;
  const sendProgress = () => session.setProgress({ due });
  const bridge = {
    nextDrill: vi.fn(async ({ choice }) => {
      sendProgress();
      const drill = choice === 'hiding' ? generateHidingDrill(1) : DRILL;
      return ok({ number: ++number, topic: choice === 'mix' ? 'finish' : choice, ...drill });
    }),
    answerDrill: vi.fn(async () => {
      await Promise.resolve();
      due = Math.max(0, due - 1);
      sendProgress();
      return ok({ drill: DRILL, returnsInDays: null });
    }),
    answerHiding: vi.fn(async () => ok(REPORT)),
  };
  const [announce, playSound] = [vi.fn(), vi.fn()];
  const session = new DrillSession({ bridge, announce, playSound, confirmsShots: () => false });
  await session.choose(first);
  async function answer(): Promise<void> {
    session.aiming.select(RIGHT);
    await settle();
    session.reveal();
  }
  return { bridge, announce, playSound, session, answer };
}

it('a drill takes one shot, and nothing gives its verdict away until the shell lands', async () => {
  const { bridge, announce, playSound, session } = await arrange('mistakes', 3);
  announce.mockClear();
  session.aiming.select(RIGHT);
  session.aiming.select(RIGHT);
  await settle();
  session.aiming.select(RIGHT);
  expect(bridge.answerDrill).toHaveBeenCalledOnce();
  expect([session.answer, session.results, session.progress.due]).toEqual([null, [], 3]);
  expect([...announce.mock.calls, ...playSound.mock.calls]).toEqual([]);

  session.reveal();
  session.reveal();
  expect(session.results).toEqual([{ topic: 'mistakes', solved: true }]);
  expect(playSound.mock.calls).toEqual([['right']]);
  expect(announce).toHaveBeenLastCalledWith(expect.stringMatching(/^Right: .*Best.*Why not/));
});

it('an answer that cannot be saved leaves the drill open', async () => {
  const { bridge, session, answer } = await arrange();
  bridge.answerDrill.mockResolvedValueOnce(refuse('transfer-under-way'));
  await answer();
  expect([session.answer, session.notice.current?.failure]).toEqual([null, true]);
  await answer();
  expect(session.answer?.solved).toBe(true);
});

it('the drill fetched ahead is the next, unless another topic is chosen', async () => {
  const { bridge, session, answer } = await arrange();
  await answer();
  await session.prefetch();
  const { upcoming } = session;
  expect(session.question?.number).toBe(1);
  await Promise.all([session.next(), session.next()]);
  expect(session.question).toBe(upcoming);
  expect(bridge.nextDrill).toHaveBeenCalledTimes(2);

  await answer();
  await session.prefetch();
  await session.choose('search');
  expect(session).toMatchObject({ question: { topic: 'search' }, upcoming: null, results: [] });
});

it.each([
  ['mix', 3, 10],
  ['mistakes', 3, 3],
  ['mistakes', 14, 10],
] as const)('a set of %s with %i due ends after %i drills', async (choice, due, size) => {
  const { bridge, announce, playSound, session, answer } = await arrange(choice, due);
  for (let drill = 0; drill < size; drill++) {
    expect([session.size, session.finished]).toEqual([size, false]);
    await answer();
    await session.prefetch();
    await session.next();
  }
  expect(session.finished).toBe(true);
  expect(bridge.nextDrill).toHaveBeenCalledTimes(size);
  expect(announce).toHaveBeenLastCalledWith(`A perfect set! ${size} of ${size} right`);
  expect(playSound).toHaveBeenLastCalledWith('promotion');

  await session.choose('search');
  expect([session.finished, session.results, session.size]).toEqual([false, [], 10]);
});

it('a hiding place is judged once, and its figures and advice are spoken', async () => {
  const { bridge, announce, playSound, session } = await arrange('hiding');
  await Promise.all([session.hide(CORNER), session.hide(CORNER)]);
  session.reveal();
  expect(bridge.answerHiding).toHaveBeenCalledOnce();
  expect(playSound.mock.calls).toEqual([['wrong']]);
  expect(announce).toHaveBeenLastCalledWith(
    expect.stringMatching(/^Too easy to find.*16\.5.*18\.0.*A1 down.*21\.4/),
  );
});

it('a topic that is chosen while Admiral hunts takes over', async () => {
  const { bridge, session, answer } = await arrange('hiding');
  const judged = Promise.withResolvers();
  bridge.answerHiding.mockReturnValueOnce(judged.promise);
  const hidden = session.hide(CORNER);
  await session.choose('search');
  judged.resolve(ok(REPORT));
  await hidden;
  await answer();
  expect(session.results).toEqual([{ topic: 'search', solved: true }]);
});
