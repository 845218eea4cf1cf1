import { expect, test } from 'vitest';
import { CLASSIC } from '../../../core/rules/rules';
import { storedOccasions } from './occasions';
import { history } from './testing';

test('only the player’s own games against the computer earn, and a deleted one earns nothing', () => {
  const { database, ids } = history(
    { someoneElses: true },
    { friend: 'Bob' },
    { won: false },
    { misses: 3 },
    { misses: 1 },
  );
  expect(storedOccasions(database)).toMatchObject([
    { kind: 'first-win', level: 'cadet', wonBefore: false, id: ids[3] },
    { kind: 'best', score: 6, fewer: 2, id: ids[4] },
  ]);
  database.prepare('DELETE FROM games WHERE id = ?').run(ids[3]);
  expect(storedOccasions(database, ids[4])).toMatchObject([{ kind: 'first-win' }]);
});

test('a rank is earned in the third reviewed game, won or lost', () => {
  const loss = (accuracy?: number) => ({ rules: CLASSIC, won: false, misses: 10, accuracy });
  const { database, ids } = history(loss(0.6), loss(), loss(0.6), loss(0.6));
  expect(storedOccasions(database)).toMatchObject([
    { kind: 'rank', level: 'lieutenant', id: ids[3] },
  ]);
});

test('a week of dailies is a streak across a month’s end, unless one was late', () => {
  const dates = ['01-28', '01-29', '01-30', '01-31', '02-01', '02-02', '02-03'];
  const { database, ids } = history(...dates.map(() => ({ won: false })));
  const date = database.prepare('UPDATE results SET daily = ? WHERE game_id = ?');
  for (const [index, id] of ids.entries()) date.run(`2026-${dates[index]}`, id);
  expect(storedOccasions(database)).toMatchObject([{ kind: 'streak', weeks: 1, id: ids[6] }]);
  database.prepare('UPDATE games SET late = 1 WHERE id = ?').run(ids[2]);
  expect(storedOccasions(database)).toEqual([]);
});
