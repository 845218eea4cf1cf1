import { expect, it } from 'vitest';
import { refuse } from '../../../core/result';
import { progressText, reportOf } from './report-text';

it('an export names the first five games that it left out', () => {
  const leftOut = (ids: string) =>
    reportOf({ exported: { file: 'a.json', written: 0, unreadable: [...ids] } }).lines[1];
  expect(leftOut('a')).toBe('Left out 1 damaged game: a.');
  expect(leftOut('abcdef')).toBe('Left out 6 damaged games: a, b, c, d, e and others.');
});

it('an import has a line for each thing that it did', () => {
  const none = {
    file: '{a}.json',
    added: 0,
    others: 0,
    mended: 0,
    claimed: 0,
    skipped: 0,
    drills: 0,
  };
  expect(reportOf({ imported: { ...none, skipped: 1 } })).toEqual({
    title: 'No new games',
    lines: ['Read 1 game from {a}.json.', 'Skipped 1 game that you already have.'],
  });
  expect(
    reportOf({ imported: { ...none, added: 1000, others: 2, mended: 1, claimed: 3 } }),
  ).toEqual({
    title: 'Imported 1,004 games',
    lines: [
      'Read 1,004 games from {a}.json.',
      "Kept 2 games as someone else's, outside your statistics.",
      "Made 3 games yours that you had as someone else's.",
      'Mended 1 game that was damaged or incomplete.',
    ],
  });
});

it('puzzles are counted, in the title if there is no game', () => {
  const exported = { file: 'a', written: 0, unreadable: [], puzzles: 2, unreadablePuzzles: 1 };
  expect(reportOf({ exported })).toEqual({
    title: 'Exported 2 puzzles',
    lines: ['Saved to a.', 'Damaged puzzles left out: 1.'],
  });
  expect(reportOf({ exported: { ...exported, written: 1 } }).lines[1]).toBe(
    'Also 2 solved puzzles.',
  );
  const games = { file: 'a', added: 0, mended: 0, claimed: 0, skipped: 0 };
  const imported = { ...games, puzzles: 1, puzzlesSkipped: 3 };
  expect(reportOf({ imported }).title).toBe('Imported 1 puzzle');
  expect(reportOf({ imported: { ...imported, added: 1 } }).lines).toEqual([
    'Read 1 game from a.',
    'Also 1 solved puzzle.',
    "Puzzles skipped, as you already have them or they are someone else's: 3.",
  ]);
});

it('a failure names the file, and then the cause', () => {
  const cause = refuse('in-file', { name: 'a.json', cause: refuse('file-empty') });
  expect(reportOf({ failed: 'import', cause })).toEqual({
    title: 'Nothing was imported',
    lines: ['a.json', 'It is empty.'],
  });
});

it('reading is counted in megabytes, and the rest in games', () => {
  expect(progressText({ stage: 'reading', done: 1e6, total: 2.5e6 })).toBe('Read 1 MB of 3 MB');
  expect(progressText({ stage: 'writing', done: 100, total: 2000 })).toBe('Written 100 of 2,000');
});
