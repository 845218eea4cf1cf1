import { expect, test } from 'vitest';
import { centredIn, fitted, isCramped, usableArea, smallestIn } from './window-bounds';

const laptop = { x: 0, y: 25, width: 1440, height: 875 };
const monitor = { x: 1440, y: 0, width: 2560, height: 1440 };
const tiny = { x: 0, y: 0, width: 683, height: 344 };
const onMonitor = { x: 1600, y: 100, width: 2000, height: 1200 };

test('a first window is centred, and fills a small screen', () => {
  expect(centredIn(monitor)).toEqual({ x: 2020, y: 325, width: 1400, height: 790 });
  expect(centredIn(tiny)).toEqual(tiny);
  expect([monitor, laptop, tiny].map(isCramped)).toEqual([false, false, true]);
});

test('a window that fits stays as it is', () => {
  expect(fitted(onMonitor, monitor)).toEqual(onMonitor);
});

test('a window whose monitor has gone comes back, shrunk to fit', () => {
  expect(fitted(onMonitor, laptop)).toEqual(laptop);
});

test.each([
  ['above the screen', { x: 100, y: -200 }, { x: 100, y: 25 }],
  ['with only a sliver showing', { x: 1400, y: 100 }, { x: 440, y: 100 }],
  ['whose foot is off the screen', { x: 100, y: 600 }, { x: 100, y: 225 }],
])('a window %s is moved in', (_, from, to) => {
  const size = { width: 1000, height: 675 };
  expect(fitted({ ...from, ...size }, laptop)).toEqual({ ...to, ...size });
});

test('the smallest size is 800×480, unless the screen is smaller', () => {
  const speck = { x: 0, y: 25, width: 0, height: -5 };
  expect(fitted(speck, laptop)).toEqual({ ...speck, width: 800, height: 480 });
  expect(smallestIn(tiny)).toEqual({ width: 683, height: 344 });
  expect(fitted(onMonitor, tiny)).toEqual(tiny);
});

test('only on Linux does the frame lie outside the bounds', () => {
  expect(usableArea(laptop, 'win32')).toEqual(laptop);
  expect(usableArea(laptop, 'darwin')).toEqual(laptop);
  expect(usableArea(laptop, 'linux')).toEqual({ x: 8, y: 65, width: 1424, height: 827 });
});
