import { expect, test } from 'vitest';
import { PlayClock } from './play-clock';

test('time in another window is not play, even across a move made meanwhile', () => {
  let now = 0;
  const clock = new PlayClock(() => now);
  now += 3000;
  clock.pause();
  now += 40_000;
  expect(clock.lap()).toBe(3000);
  now += 40_000;
  clock.resume();
  now += 2000;
  clock.resume();
  expect(clock.lap()).toBe(2000);
});
