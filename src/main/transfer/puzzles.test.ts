import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { translateRefusal } from '../../locales/translate';
import { PuzzleRecords } from '../store/puzzles/records';
import type { StoredPuzzle } from '../store/puzzles/row';
import { PuzzleStore } from '../store/puzzles/store';
import { PUZZLE, puzzleId, solvedDaily, solvedPuzzle } from '../store/puzzles/testing';
import { damageTable } from '../store/testing';
import { Profile } from './testing';

const NOW = new Date(2026, 0, 14, 12).getTime();

function holding(...puzzles: StoredPuzzle[]): Profile {
  const profile = new Profile();
  for (const puzzle of puzzles) new PuzzleStore(profile.database).add(puzzle);
  return profile;
}

const rowsOf = ({ database }: Profile) =>
  database.prepare('SELECT * FROM puzzles ORDER BY id').all();

test('solved puzzles come through an export whole, once, and never from someone else', async () => {
  const solved = [solvedPuzzle(1, { hints: 2 }), solvedDaily(2, '2026-01-12', { late: true })];
  const { text, ...report } = await holding(...solved, solvedPuzzle(3, { solved: false })).export();
  expect(report).toMatchObject({ written: 0, puzzles: 2, unreadablePuzzles: 0 });
  const copy = new Profile();
  expect(unwrap(await copy.import(text, { someoneElses: true })).puzzles).toBe(0);
  expect(unwrap(await copy.import(text))).toMatchObject({ puzzles: 2, puzzlesSkipped: 0 });
  expect(unwrap(await copy.import(text))).toMatchObject({ puzzles: 0, puzzlesSkipped: 2 });
  expect(rowsOf(copy)).toEqual(rowsOf(holding(...solved)));
  expect(new PuzzleStore(copy.database).isKnown(PUZZLE)).toBe(true);
});

test('two computers merge their solves and streaks, and a date’s first solve has its time', async () => {
  const here = holding(solvedDaily(1, '2026-01-12'), solvedDaily(2, '2026-01-13'));
  const there = holding(solvedDaily(3, '2026-01-13', { playMs: 5 }), solvedDaily(4, '2026-01-14'));
  unwrap(await here.import((await there.export()).text));
  unwrap(await there.import((await here.export()).text));
  expect(rowsOf(there)).toEqual(rowsOf(here));
  const records = new PuzzleRecords(here.database);
  expect(records.daily(NOW)).toMatchObject({ streak: 3, attempt: { solved: true } });
  expect(records.statistics().records).toMatchObject([{ solved: 4, bestMs: 60_000 }]);
});

test('an import replaces a copy that is unsolved or damaged', async () => {
  const source = holding(solvedPuzzle(1), solvedPuzzle(2));
  const copy = holding(
    solvedPuzzle(1, { solved: false, moves: [] }),
    solvedPuzzle(2, { moves: [] }),
  );
  expect(unwrap(await copy.import((await source.export()).text)).puzzles).toBe(2);
  expect(rowsOf(copy)).toEqual(rowsOf(source));
});

test('an export counts the puzzles that are damaged, and one of a game holds none', async () => {
  const profile = holding(solvedPuzzle(1), solvedPuzzle(2, { moves: [] }));
  expect(await profile.export()).toMatchObject({ puzzles: 1, unreadablePuzzles: 1 });
  expect((await profile.export(puzzleId(1))).text).not.toContain('puzzles');
  profile.database.close();
  damageTable(profile.databaseFile, 'puzzles');
  expect(await profile.export()).toMatchObject({ puzzles: 0, unreadablePuzzles: 2 });
});

const unknown = Array(15).fill('?').join();
const VAST = `6,5,4,3,2,1 ${unknown} ${unknown} ${'.'.repeat(225)}`;

test.each([
  [{ moves: 'x0' }, 'Its moves do not solve it.'],
  [{ text: VAST }, 'Its moves do not solve it.'],
  [{ moves: 'x0 x36' }, 'Move 2 should'],
  [{ moves: 'x0 + fire' }, 'Move 3 should'],
  [{ moves: 'undo '.repeat(20_000) }, '“moves”'],
  [{ text: '1'.repeat(5000) }, 'too long'],
  [{ origin: 'daily' }, '“daily”'],
  [{ finished: '1960-01-01T00:00:00Z' }, '“finished”'],
  [{ hints: -1 }, '“hints”'],
])('a bad puzzle refuses the whole file (%#)', async (changes, cause) => {
  const file = JSON.parse((await holding(solvedPuzzle(1), solvedPuzzle(2)).export()).text);
  Object.assign(file.puzzles[1], changes);
  const profile = new Profile();
  const words = translateRefusal(await profile.import(JSON.stringify(file)));
  expect(words).toMatch(/^Puzzle 2: /);
  expect(words).toContain(cause);
  expect(rowsOf(profile)).toEqual([]);
});
