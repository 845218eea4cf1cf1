import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seeds } from '../../../core/testing';
import { backUp } from '../backups';
import { withDatabase } from '../connection';
import { PuzzleStore } from '../puzzles/store';
import { marking, puzzleId, solvedDaily, solvedPuzzle } from '../puzzles/testing';
import { connect, damageTable, temporaryFile } from '../testing';
import { contents, PAGE, repair, zero } from './testing';

const BEGUN = { solved: false, moves: [marking({ water: [6] })] };
const NO_LOSS = { kept: 60, fromBackups: 0, lost: 0, maybeMore: false };

const change = (file: string, action: (store: PuzzleStore) => unknown) =>
  withDatabase(connect(file), (database) =>
    database.transaction(() => action(new PuzzleStore(database)))(),
  );

/** Enough for a tree of several pages. */
function written(): string {
  const file = temporaryFile();
  change(file, (store) => {
    store.add(solvedDaily(0, '2026-01-12', { ...BEGUN, hints: 1, hinted: ['ab'] }));
    for (const number of seeds(59)) store.add(solvedPuzzle(number + 1));
  });
  return file;
}

const firstLeaf = (file: string) =>
  withDatabase(connect(file), (database) =>
    database.prepare("SELECT * FROM dbstat WHERE name = 'puzzles' AND pagetype = 'leaf'").get(),
  );

test.each([
  ['the first page', (file) => zero(file, 0)],
  ['the root of their table', (file) => damageTable(file, 'puzzles')],
  ['their index', (file) => damageTable(file, 'puzzles_played')],
  ['the index of the games', (file) => zero(file, 2 * PAGE)],
])('every puzzle comes through the loss of %s, and none is taken for a game', async (_, damage) => {
  const file = written();
  const { puzzles, known_fleets } = contents(file);
  damage(file);
  expect(await repair(file)).toMatchObject({
    ...{ puzzles, known_fleets, puzzleReport: NO_LOSS },
    report: { kept: 0, lost: 0, partsLost: [] },
  });
});

test('those on a lost page are counted, or come from a backup', async () => {
  for (const backedUp of [false, true]) {
    const file = written();
    if (backedUp) await backUp(file, 0);
    const { pgoffset, ncell } = firstLeaf(file);
    zero(file, pgoffset);
    const losses = backedUp ? { fromBackups: ncell } : { kept: 60 - ncell, lost: ncell };
    expect((await repair(file)).puzzleReport).toEqual({ ...NO_LOSS, ...losses });
  }
});

test('the loss of a page and of the index is reported as uncounted', async () => {
  const file = written();
  const { pgoffset } = firstLeaf(file);
  damageTable(file, 'puzzles_played');
  zero(file, pgoffset);
  expect((await repair(file)).puzzleReport.maybeMore).toBe(true);
});

test('one whose moves no longer solve it is lost', async () => {
  const file = written();
  change(file, (store) => store.save(solvedPuzzle(1, { moves: BEGUN.moves })));
  expect((await repair(file)).puzzleReport).toEqual({ ...NO_LOSS, kept: 59, lost: 1 });
});

test.each([
  ['sound', () => {}],
  ['lost', (file) => damageTable(file, 'deleted_games')],
])('a backup brings back no deleted puzzle, with the list of them %s', async (_, damage) => {
  const file = written();
  change(file, (store) => store.add(solvedPuzzle(99, { solved: false, moves: [] })));
  await backUp(file, 0);
  change(file, (store) => {
    store.deleteSolved();
    store.begin(solvedDaily(0, '2026-01-12'));
  });
  damage(file);
  const { puzzleReport, puzzles, newFile } = await repair(file);
  expect(puzzleReport).toEqual({ ...NO_LOSS, kept: 1 });
  expect(puzzles).toMatchObject([{ id: puzzleId(0), solved: 1 }]);
  fs.cpSync(join(file, '../backups'), join(newFile, '../backups'), { recursive: true });
  expect((await repair(newFile)).puzzleReport).toEqual(puzzleReport);
});

test('a backup made while the clock was fast takes no later mark away', async () => {
  const file = written();
  change(file, (store) => store.add(solvedPuzzle(99, { ...BEGUN, playedAt: 9000 })));
  await backUp(file, 0);
  const moves = [...BEGUN.moves, marking({ water: [7] })];
  change(file, (store) => store.save(solvedPuzzle(99, { ...BEGUN, moves, playMs: 61_000 })));
  const { puzzles } = contents(file);
  damageTable(file, 'puzzles_played');
  expect(await repair(file)).toMatchObject({ puzzles, puzzleReport: { fromBackups: 0 } });
});
