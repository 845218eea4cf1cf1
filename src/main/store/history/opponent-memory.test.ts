import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { CLASSIC } from '../../../core/rules/rules';
import { history } from './testing';
import { huntsKnownIn } from './opponent-memory';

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
