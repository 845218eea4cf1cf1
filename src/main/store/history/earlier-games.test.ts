import { expect, test } from 'vitest';
import { BATTLE_BOATS, CLASSIC } from '../../../core/rules/rules';
import { usualFigures } from './earlier-games';
import { history } from './testing';
import { ReviewStore } from '../reviews';

test('only the player’s own earlier unassisted games under the same rules are usual', () => {
  const { database, games, ids } = history(
    { misses: 4, accuracy: 0.5 },
    { misses: 8, rules: { ...BATTLE_BOATS, name: 'Renamed' } },
    { misses: 1, won: false, accuracy: 0.7 },
    { misses: 6, accuracy: 0.1 },
    { hinted: true, accuracy: 1 },
    { friend: 'Bob' },
    { someoneElses: true },
    { rules: CLASSIC, accuracy: 1 },
    { misses: 2 },
    { misses: 1, accuracy: 1 },
  );
  const stores = { database, games, reviews: new ReviewStore(database) };
  expect(usualFigures(stores, ids[8], BATTLE_BOATS)).toEqual({
    score: 11,
    accuracy: expect.closeTo((9 * 0.5 + 0.7 + 11 * 0.1) / 21),
    luck: null,
  });
  expect(usualFigures(stores, ids[0], BATTLE_BOATS)).toEqual({
    score: null,
    accuracy: null,
    luck: null,
  });
});

test('a game resigned after a shot hardly moves what is usual, which takes three games', () => {
  const game = { rules: CLASSIC, misses: 60, accuracy: 0.15 };
  const { database, games, ids } = history(
    game,
    game,
    { ...game, misses: 1, won: false, accuracy: 1 },
    game,
  );
  const usualBy = (id: string) =>
    usualFigures({ database, games, reviews: new ReviewStore(database) }, id, CLASSIC);
  expect(usualBy(ids[2])).toEqual({ score: null, accuracy: null, luck: null });
  expect(usualBy(ids[3]).accuracy).toBeCloseTo(0.155, 3);
});
