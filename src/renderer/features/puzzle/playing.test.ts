import { describe, expect, test } from 'vitest';
import { replayMoves } from '../../../core/puzzles/marks';
import { hintFor } from '../../../core/puzzles/hint';
import { piecesOf } from '../../../core/puzzles/puzzle';
import { isSolved } from '../../../core/puzzles/reading';
import { formatGrid, readPuzzle } from '../../../core/puzzles/text';
import { ok, refuse, unwrap } from '../../../core/result';
import { settle } from '../../app/testing';
import { Brush } from './brush';
import { Drag } from './drag';
import { feedbackOf } from './feedback';
import { HintStages } from './hint-stages.svelte';
import { PuzzleSession } from './puzzle-session.svelte';
import { clockText, shareText } from './puzzle-text';

const puzzle = unwrap(readPuzzle('3,2,1 3,1,1,0,1 1,1,1,0,3 .#.../...../...../...../.....'));
const SHIPS = [0, 1, 2, 9, 14, 24];
const solution = piecesOf(puzzle, (cell) => SHIPS.includes(cell));
const BEGUN = { id: 'a', puzzle, origin: 'made', grade: 'easy', date: null } as const;

/** A session whose main process answers only after the test has made all its presses. */
function open() {
  const stored = { moves: [], refusal: null };
  const marks = () => replayMoves(puzzle, stored.moves).marks;
  const progress = () => ({
    hints: 0,
    playMs: 0,
    result: isSolved(puzzle, marks()) ? { bestMs: null, streak: null } : null,
  });
  const saved = () => ({ ...BEGUN, moves: [...stored.moves], ...progress() });
  const bridge = {
    async markPuzzle({ revision, move }) {
      if (stored.refusal) return stored.refusal;
      if (revision !== stored.moves.length) return refuse('stale-request');
      stored.moves.push(move);
      return ok(progress());
    },
    openPuzzle: async () => ok(saved()),
    puzzleHint: async () => ok({ ...progress(), hint: hintFor(puzzle, marks(), solution) }),
    setPuzzleClock: async () => ok(progress()),
  };
  const heard = [];
  const session = new PuzzleSession(saved(), bridge, (change) => {
    hint.follow(change);
    heard.push(feedbackOf(puzzle, change));
  });
  const hint = new HintStages(session);
  async function rows(count: number) {
    await settle();
    expect(session.history.marks).toEqual(marks());
    return formatGrid(5, marks()).split('/').slice(0, count).join('/');
  }
  return { stored, session, brush: new Brush(session), hint, heard, rows };
}

describe('moves', () => {
  test('presses that outrun the answers each act on the one before, and show once saved', async () => {
    const { session, brush, rows } = open();
    for (const cell of [0, 0, 2, 2, 2, 3, 1]) brush.press(cell);
    expect(session.history.marks[0]).toBeNull();
    expect(await rows(1)).toBe('xx.~.');
  });

  test('a failed save says so, drops what was planned on it, and play goes on', async () => {
    const { stored, session, brush, rows } = open();
    stored.refusal = refuse('unreadable-puzzle');
    brush.press(0);
    brush.press(0);
    expect(await rows(1)).toBe('.x...');
    expect(session.failure.current.failure).toBe(true);
    stored.refusal = null;
    brush.press(0);
    expect(await rows(1)).toBe('~x...');
    expect(session.failure.current).toBeNull();
  });

  test('a puzzle that changed under the page is read again', async () => {
    const { stored, session, brush, rows } = open();
    stored.moves.push({ kind: 'mark', ship: [4], water: [], blank: [], joins: false });
    brush.press(0);
    expect(await rows(1)).toBe('.x..x');
    expect(session.failure.current.text).toContain('not saved');
    brush.press(0);
    expect(await rows(1)).toBe('~x..x');
  });

  test('nothing follows the move that solves it', async () => {
    const { session, brush, rows } = open();
    for (const cell of SHIPS) brush.set(cell, 'ship');
    expect(brush.press(24)).toBe(false);
    expect(await rows(5)).toBe('xxx../....x/....x/...../....x');
    expect(session.progress.result).not.toBeNull();
  });
});

describe('strokes', () => {
  test('a drag spares other marks and is one undo step, even from a given cell', async () => {
    const { session, brush, rows } = open();
    brush.press(7, true);
    brush.press(5);
    brush.drag([6, 7]);
    brush.drag([8]);
    brush.press(1);
    brush.drag([2]);
    brush.drag([3]);
    expect(await rows(2)).toBe('.xxx./~~x~.');
    session.play({ kind: 'undo' });
    expect(brush.drag([4])).toBe(false);
    expect(await rows(2)).toBe('.x.../~~x~.');
    session.play({ kind: 'undo' });
    expect(await rows(2)).toBe('.x.../..x..');
  });

  test('the keyboard spreads a mark along a row or a column, and a line fills round its ships', async () => {
    const { session, brush, rows } = open();
    brush.spread(9, 5);
    brush.spread(5, 15);
    brush.lift();
    brush.spread(1, 0);
    brush.fill({ axis: 'row', index: 0 });
    expect(await rows(4)).toBe('xx~~~/~~~~~/~..../~....');
    brush.clear();
    expect(await rows(2)).toBe('.x.../.....');
    for (let undone = 0; undone < 3; undone++) session.play({ kind: 'undo' });
    expect(await rows(4)).toBe('.x.../~~~~~/~..../~....');
  });

  test('a fast pointer skips no cell, a slip paints none, and an edge holds it', () => {
    const drag = new Drag(7, 5, [0.9, 1.5]);
    expect(drag.moveTo([1.1, 1.5])).toEqual([]);
    expect(drag.moveTo([30, 1.5])).toEqual([8, 9, 10, 11, 12, 13]);
    expect(drag.moveTo([30, 30])).toEqual([20, 27, 34]);
  });
});

describe('hints', () => {
  test('three presses say where, why and the cells, and a mark drops the hint', async () => {
    const { brush, hint, rows } = open();
    const stages = [];
    for (let press = 0; press < 4; press++) {
      await hint.press();
      const marked = (await rows(5)) !== '.x.../...../...../...../.....';
      stages.push([marked, hint.stage]);
    }
    expect(stages).toEqual([
      [false, 'where'],
      [false, 'why'],
      [true, 'cells'],
      [true, 'where'],
    ]);
    brush.press(9);
    await settle();
    expect(hint.page).toBeNull();
  });

  test('a hint waits for the marks before it, and is given up for one after it', async () => {
    const { brush, hint } = open();
    brush.press(0);
    await hint.press();
    expect(hint.page.text).toContain('wrong');
    hint.drop();
    const asked = hint.press();
    brush.press(0);
    await asked;
    expect(hint.stage).toBeNull();
  });
});

test('a change is told with what it finishes or breaks, and a wrong guess is not given away', async () => {
  const { brush, heard } = open();
  brush.set(9, 'water');
  for (const cell of [0, 2, 8]) brush.set(cell, 'ship');
  brush.set(8, null);
  brush.set(3, 'water');
  await settle();
  expect(heard[0]).toEqual({ text: 'B5: water.', sound: 'lift' });
  expect(heard[2].text).toContain('Row A has its 3, with 2 blank.');
  expect(heard[3].text).toContain('Ships touch at a corner, at A3. Column 4 has too many');
  expect(heard[5]).toEqual({ text: 'A4: water. Finished: 1 ship of 3 cells.', sound: 'right' });
});

test('the clock and the shared result agree', () => {
  expect([0, 59_600, 245_000, 3_845_000].map(clockText)).toEqual([
    '0:00',
    '1:00',
    '4:05',
    '1:04:05',
  ]);
  const solved = {
    ...BEGUN,
    date: '2026-12-31',
    moves: [],
    hints: 1,
    playMs: 59_600,
    result: null,
  };
  expect(shareText(solved, 3).split('\n').slice(1)).toEqual([
    '🟦⬜⬜⬜ 5×5 · Easy',
    'I found the hidden fleet in 1 min 0 s, with 1 hint.',
    'Streak: 3 days',
  ]);
});
