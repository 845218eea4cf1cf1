import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { givenMarks, replayMoves, type Marking, type PuzzleMove } from './marks';
import { isSolved, readMarks } from './reading';
import { bruteForce, marksOf, oddPuzzle, randomSea } from './testing';
import { formatGrid, readPuzzle } from './text';

const puzzle = unwrap(readPuzzle('3,2,1 3,0,1,2,0 1,2,1,0,2 .#.../...../...../...../.....'));
const marked = (rows: string) =>
  [...rows.replaceAll('/', '').padEnd(25, '.')].map((it) =>
    it === '.' ? null : it === '~' ? 'water' : 'ship',
  );

test('ship cells take their shapes as their ends close, and a finished ship leaves the fleet', () => {
  const { shapes, left, finished, broken } = readMarks(
    puzzle,
    marked('xxx~./...../....x/.x..x/....~'),
  );
  expect(formatGrid(5, shapes)).toBe('<#>~./...../....x/.x..v/....~');
  expect({ left, finished, broken }).toEqual({ left: [2, 1], finished: [[0, 1, 2]], broken: [] });
});

test.each([
  ['xxx../...x.', 'touching', [2, 8]],
  ['xxxx.', 'too-long', [0, 1, 2, 3]],
  ['~x...', 'piece', [1]],
  ['.x.../...../...../~...~/x~.~x', 'surplus', [20, 24]],
])('%s breaks a rule: %s', (rows, rule, cells) => {
  expect(readMarks(puzzle, marked(rows)).broken).toEqual([{ rule, cells }]);
});

test('a number is met, exceeded, or out of reach', () => {
  const { lines } = readMarks(puzzle, marked('xxx../....x/...../~~~~.'));
  expect(lines.slice(0, 4).map(({ state }) => state)).toEqual(['met', 'exceeded', 'open', 'short']);
});

test('just the solutions are solved, with or without their water', () => {
  const random = createRandom(4);
  for (let round = 0; round < 15; round++) {
    const odd = oddPuzzle(random);
    const solutions = bruteForce(odd).slice(0, 5);
    for (const solution of solutions)
      expect(
        isSolved(
          odd,
          marksOf(solution).map((mark) => (mark === 'ship' ? mark : null)),
        ),
      ).toBe(true);
    // With no numbers, only the fleet and the given shapes can tell.
    const { puzzle: other, solution } = randomSea(random, 6, 6, [3, 2, 1]);
    const free = {
      ...other,
      rows: other.rows.map(() => null),
      columns: other.columns.map(() => null),
    };
    const marks = marksOf(solution);
    const cell = random.below(36);
    expect(isSolved(free, marks)).toBe(true);
    expect(isSolved(free, marks.with(cell, marks[cell] === 'ship' ? 'water' : 'ship'))).toBe(false);
    expect(isSolved({ ...free, fleet: [2, 2, 2] }, marks)).toBe(false);
    expect(
      isSolved({ ...free, givens: free.givens.with(solution.indexOf('boat'), 'top') }, marks),
    ).toBe(false);
  }
});

test('a drag is undone as one, a given cell never changes, and a new mark ends redo', () => {
  const water = (cell: number, joins = false): Marking => ({
    kind: 'mark',
    ship: [],
    water: [cell],
    blank: [],
    joins,
  });
  const after = (...moves: PuzzleMove[]) =>
    formatGrid(5, replayMoves(puzzle, moves).marks).slice(0, 5);
  const [undo, redo] = [{ kind: 'undo' }, { kind: 'redo' }] as const;
  const drag = [water(4), water(0), water(1, true), water(2, true)];
  expect(after(...drag)).toBe('~x~.~');
  expect(after(...drag, undo)).toBe('.x..~');
  expect(after(...drag, undo, redo)).toBe('~x~.~');
  expect(after(...drag, undo, water(3), redo)).toBe('.x.~~');
  expect(replayMoves(puzzle, [undo, water(1)])).toEqual({
    marks: givenMarks(puzzle),
    undo: null,
    redo: null,
  });
});
