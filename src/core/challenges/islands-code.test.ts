import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCells } from '../rules/grid';
import { encodeIslands, readIslands } from './islands-code';
import { Reader } from './reader';

// Codes outlive releases, so these never change.
test.each([
  [10, [0, 1, 32, 99], [0, 0, 30, 0, 30, 30, 6, 31]],
  [5, [0, 1, 2, 3, 4, 5, 24], [31, 31, 1, 0, 0, 16]],
])('on a board of %i, islands at %j are written %j', (size, islands, symbols) => {
  expect(encodeIslands(size, islands)).toEqual(symbols);
});

test('any map is read back, and takes no more than a symbol for five cells', () => {
  const maps = fc
    .integer({ min: 5, max: 15 })
    .chain((size) => fc.tuple(fc.constant(size), fc.subarray(allCells(size), { minLength: 1 })));
  fc.assert(
    fc.property(maps, ([size, islands]) => {
      const symbols = encodeIslands(size, islands);
      const reader = new Reader(symbols);
      expect([readIslands(reader, size), reader.whole]).toEqual([islands, true]);
      expect(symbols.length).toBeLessThanOrEqual(1 + Math.ceil(size ** 2 / 5));
    }),
    { seed: 1 },
  );
});

test('a list that is cut short ends, with symbols owing', () => {
  const reader = new Reader([3]);
  readIslands(reader, 5);
  expect(reader.whole).toBe(false);
});
