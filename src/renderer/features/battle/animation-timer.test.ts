import { expect, test } from 'vitest';
import { FakeClock } from '../../app/testing';
import { AnimationTimer } from './animation-timer';

test('steps through a beat, and ends on time', async () => {
  const clock = new FakeClock();
  const steps: number[] = [];
  const run = new AnimationTimer({ clock, phaseDuration: () => 100 }).run('type', 40, (at) =>
    steps.push(at),
  );
  const ended = run.then(() => clock.now());
  await clock.advance(500);
  expect([steps, await ended]).toEqual([[0, 0.4, 0.8], 100]);
});

test('a skip ends this wait and every later one, and leaves no timer', async () => {
  const clock = new FakeClock();
  const timer = new AnimationTimer({ clock, phaseDuration: () => 100 });
  const waiting = timer.wait('shell');
  expect(clock.pending).toBe(1);
  timer.skip();
  await waiting;
  await timer.wait('pause');
  expect(clock.pending).toBe(0);
});
