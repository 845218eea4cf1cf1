import { expect, test } from 'vitest';
import { openingBounds } from './window-bounds';

const laptop = { x: 0, y: 25, width: 1440, height: 875 };
const monitor = { x: 1440, y: 0, width: 2560, height: 1440 };
const onMonitor = { x: 1600, y: 100, width: 2000, height: 1200 };

test('a first window is centred', () => {
  expect(openingBounds(undefined, monitor, [monitor])).toEqual({
    x: 2080,
    y: 290,
    width: 1280,
    height: 860,
  });
});

test('a window returns to a second monitor', () => {
  expect(openingBounds(onMonitor, laptop, [laptop, monitor])).toEqual(onMonitor);
});

test('a window whose monitor has gone comes back, shrunk to fit', () => {
  expect(openingBounds(onMonitor, laptop, [laptop])).toEqual(laptop);
});

test.each([
  ['above the screen', { x: 100, y: -200 }],
  ['with only a sliver showing', { x: 1400, y: 100 }],
])('a window %s is centred again', (_, position) => {
  const saved = { ...position, width: 1000, height: 675 };
  expect(openingBounds(saved, laptop, [laptop])).toEqual({ ...saved, x: 220, y: 125 });
});
