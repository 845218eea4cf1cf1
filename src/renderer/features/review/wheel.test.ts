import { expect, test } from 'vitest';
import { WheelSteps } from './wheel';

test.each([
  ['a notch is a step on any system', [53, 100, 120, -120], [1, 1, 1, -1]],
  ['notches that arrive together all count', [240, -300], [2, -3]],
  ['a touchpad’s movements add up', [20, 20, 0, 20, 20], [0, 0, 0, 1, 0]],
  ['turning back starts afresh', [40, -30, -30], [0, 0, -1]],
])('%s', (_, deltas, steps) => {
  const wheel = new WheelSteps();
  expect(deltas.map((deltaY) => wheel.add({ deltaY, deltaMode: 0 }))).toEqual(steps);
});

test('a wheel that counts in lines steps once a notch', () => {
  expect(new WheelSteps().add({ deltaY: 3, deltaMode: 1 })).toBe(1);
});
