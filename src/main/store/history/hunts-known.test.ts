import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { CLASSIC } from '../../../core/rules/rules';
import { history } from './testing';
import { huntsKnownIn } from './hunts-known';

test('a fleet was hidden from the hunts that Admiral remembered when its game began', () => {
  const { database, games, ids } = history(
    ...[1, 2, 3, 4, 5].map((misses) => ({ rules: CLASSIC, won: false, misses })),
  );
  const { setup } = unwrap(games.loadFinished(ids[3]));
  const known = (remembered: number) =>
    huntsKnownIn(
      database,
      games,
      { ...setup, habits: Array(remembered).fill('') },
      { learning: true, forgottenAt: 0 },
    ).map(({ length }) => length);
  expect(known(2)).toEqual([2, 3]);
  expect(known(0)).toEqual([]);
});

const FUTURE = '2090-01-01';
const lost = (misses: number, more = {}) => ({ rules: CLASSIC, won: false, misses, ...more });

test("someone else's game from the future does not move the order of play", () => {
  const { games } = history(lost(1, { at: FUTURE, someoneElses: true }), lost(2));
  expect(games.latestOrder()).toBeLessThan(Date.UTC(2027, 0));
});

test.each([FUTURE, '2020-01-01'])('after a game dated %s, Luck knows what Admiral did', (at) => {
  const { database, games, ids } = history(lost(1, { at }), lost(2), lost(3), lost(4), lost(5));
  const lengths = (hunts) => hunts.map(({ length }) => length);
  const { setup } = unwrap(games.loadFinished(ids[3]));
  const known = () =>
    huntsKnownIn(
      database,
      games,
      { ...setup, habits: ['', '', ''] },
      { learning: true, forgottenAt: 0 },
    );
  expect(lengths(known())).toEqual([1, 2, 3]);
  // The third game now ended while the fourth was under way.
  database.prepare('UPDATE games SET started_at = started_at - 90000 WHERE id = ?').run(ids[3]);
  expect(lengths(known())).toEqual([1, 2]);
});
