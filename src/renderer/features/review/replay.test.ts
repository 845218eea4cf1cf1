import { expect, test, vi } from 'vitest';
import { gradeOf } from '../../../core/analysis/grading';
import { stepsOf } from '../../../core/coach/steps';
import { viewOf, type Game } from '../../../core/game/game';
import { ok, refuse } from '../../../core/result';
import { SALVO } from '../../../core/rules/rules';
import { FakeClock, settle, after, newGame } from '../../app/testing';
import { Replay } from './replay.svelte';

/** The later a cell, the likelier. */
const ODDS = {
  chances: Array.from({ length: 100 }, (_, cell) => cell / 200),
  exact: true,
  margin: 0,
  learned: false,
};

function openMoments(game: Game = after(newGame(), 'B1', 'B2', 'B3', 'B4'), reply = ok(ODDS)) {
  const asked: number[] = [];
  const analysis = Promise.withResolvers();
  const parts = {
    bridge: {
      oddsBefore: async ({ step }) => (asked.push(step), reply),
      forecast: vi.fn(async () => ok({ levels: null, moments: [] })),
      review: () => analysis.promise,
    },
    clock: new FakeClock(),
    settings: { current: { speed: 'normal' } },
  };
  const recording = { view: viewOf(game, 0), steps: stepsOf(game), someoneElses: false };
  const replay = new Replay(recording, parts);
  return { ...parts, asked, analysis, replay, notice: replay.notice };
}

function open(...terms: Parameters<typeof openMoments>) {
  const opened = openMoments(...terms);
  opened.replay.showFullAnalysis();
  return opened;
}

/** The key moments of a game whose sides fire by turns, and waste this much with each shot. */
async function analysed(...wastes: number[]) {
  const opened = openMoments(after(newGame(), ...wastes.map((_, shot) => `B${shot + 1}`)));
  const { recording } = opened.replay;
  const steps = recording.steps.map((shot, step) => ({
    ...shot,
    chance: wastes[step] ? 0.1 : 0.5,
    rival: { cell: 99, chance: 0.5 },
    reason: wastes[step] ? { code: 'likelier', waste: wastes[step] } : undefined,
  }));
  opened.analysis.resolve(ok({ ...recording, steps }));
  await settle();
  return opened;
}

test('opens on the worst moment, and goes round the mistakes by their cost', async () => {
  const { replay, asked } = await analysed(0.3, 1, 0, 0, 0.9, 0, 0.5, 0);
  expect([replay.step, asked]).toEqual([4, [4]]);
  const steps = ([1, 1, 1, -1] as const).map((by) => {
    replay.cycle(replay.mistakes, by);
    return replay.step;
  });
  expect(steps).toEqual([6, 0, 4, 0]);
  replay.chooseSide(1);
  expect([replay.step, replay.mistakes.length]).toEqual([1, 1]);
});

test('shows the end of the game while it waits, and when there was no mistake', async () => {
  expect(openMoments().replay.step).toBe(4);
  const { replay, asked } = await analysed(0, 1, 0, 1);
  replay.cycle(replay.mistakes);
  expect([replay.step, replay.lesson.code, asked]).toEqual([4, 'clean', []]);
});

test('only the full analysis asks for the forecast, and it keeps the moment on show', async () => {
  const { replay, bridge } = await analysed(0, 0, 1, 0);
  expect(bridge.forecast).not.toHaveBeenCalled();
  replay.showFullAnalysis();
  await settle();
  expect(replay.step).toBe(2);
  replay.togglePlaying();
  replay.showMoments();
  expect([replay.step, replay.playing]).toEqual([2, false]);
  replay.showFullAnalysis();
  expect(bridge.forecast).toHaveBeenCalledOnce();
});

test('plays at the speed that is set, stops at the end, and starts again from the first shot', async () => {
  const { replay, clock, settings } = open();
  replay.togglePlaying();
  await clock.advance(1199);
  expect(replay.step).toBe(0);
  settings.current.speed = 'instant';
  await clock.advance(501);
  expect(replay.step).toBe(2);
  await clock.advance(5000);
  expect([replay.step, replay.playing, clock.pending]).toEqual([4, false, 0]);
  replay.togglePlaying();
  expect([replay.step, replay.playing]).toEqual([0, true]);
});

test.each(['togglePlaying', 'pause', 'tryAgain', 'goTo'])('%s stops the playing', (method) => {
  const { replay, clock } = open();
  replay.togglePlaying();
  replay[method](0);
  expect([replay.playing, clock.pending]).toEqual([false, 0]);
});

test('steps before the analysis is done, and keeps its place when the grades come', async () => {
  const { replay, analysis } = open();
  replay.goTo(2);
  await settle();
  expect([replay.map.open.length, replay.assessed]).toEqual([99, undefined]);
  const steps = replay.recording.steps.map((shot) => ({ ...shot, chance: 0.1, rival: null }));
  analysis.resolve(ok({ ...replay.recording, steps }));
  await settle();
  expect([replay.step, replay.assessed]).toEqual([2, steps[2]]);
});

test('an analysis that fails says why, and the game can still be stepped through', async () => {
  const { replay, analysis } = open();
  analysis.resolve(refuse('no-such-game'));
  await settle();
  replay.goTo(1);
  expect([replay.step, replay.failure.current.text]).toEqual([1, 'That game no longer exists.']);
});

test('scrubbing asks only for the odds where it stops, and only once', async () => {
  const { replay, asked } = open();
  for (const step of [1, 2, 3]) replay.goTo(step);
  await settle();
  expect(replay.map.open).toHaveLength(99);
  replay.goTo(-1);
  await settle();
  expect([replay.step, asked]).toEqual([0, [0, 3]]);
});

test('odds that are refused are reported, and not asked for without end', async () => {
  const { replay, asked, notice } = open(undefined, refuse('no-such-game'));
  await settle();
  expect([replay.map, asked, notice.current.text]).toEqual([
    null,
    [0],
    'That game no longer exists.',
  ]);
});

test('a second go is graded, unless its cell is elsewhere in the salvo', async () => {
  const { replay, notice } = open(after(newGame(SALVO), 'B1 B2 B3 B4 B5'));
  replay.goTo(2);
  expect(replay.knownTo(0)).toEqual([]);
  replay.tryAgain();
  await replay.choose(10);
  expect([replay.retry, notice.current.text]).toEqual([
    'choosing',
    'That cell is already in this salvo.',
  ]);
  await replay.choose(50);
  expect(replay.retry).toEqual({
    cell: 50,
    chance: 0.25,
    rival: { cell: 99, chance: 0.495 },
    reason: expect.objectContaining({ cell: 50, better: 99 }),
  });
  expect(notice.current).toBeNull();
});

test('the likeliest cell is the best that the salvo left, and earns Best', async () => {
  const game = after(newGame(SALVO), 'B1 B2 J8 J9 J10');
  // As after a win in mid-salvo, the last cells were chosen but never fired.
  const { replay } = open({ ...game, shots: game.shots.slice(0, 3) });
  await settle();
  expect([replay.map.likeliest, replay.map.peak]).toEqual([96, 0.495]);
  replay.tryAgain();
  await replay.choose(96);
  expect(gradeOf(replay.retry)).toBe('best');
});

test('a refusal goes when the second go ends', async () => {
  const { replay, notice } = open();
  replay.goTo(2);
  replay.tryAgain();
  await replay.choose(10);
  expect(notice.current.text).toContain('already fired at B1');
  replay.goTo(2);
  expect(notice.current).toBeNull();
});
