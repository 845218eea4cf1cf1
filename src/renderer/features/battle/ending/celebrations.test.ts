import { expect, test } from 'vitest';
import { expectOccasions, takeUncelebrated } from './celebrations';

const taken = (id: string, ...kinds: string[]): string[] =>
  takeUncelebrated(kinds.map((kind) => ({ id, kind }))).map(({ kind }) => kind);

test('each occasion of a game played here is celebrated once, however late it is known', () => {
  expectOccasions({ id: 'played', outcome: null });
  expect(taken('played', 'first-win')).toEqual(['first-win']);
  expectOccasions({ id: 'played', outcome: { winner: 0 } });
  expect(taken('played', 'first-win', 'rank')).toEqual(['rank']);
});

test('an ending that is reopened celebrates nothing, and a resumed hunt only its par', () => {
  expectOccasions({ id: 'reopened', outcome: { winner: 0 } });
  expect(taken('reopened', 'first-win')).toEqual([]);
  expectOccasions({ id: 'hunted', outcome: null, hunt: { open: true } });
  expect(taken('hunted', 'streak', 'par')).toEqual(['par']);
});
