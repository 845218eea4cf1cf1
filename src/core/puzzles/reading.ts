// What anyone can see on a marked grid. Nothing here knows the solution, so no wrong guess is given away.
import type { Cell } from '../rules/grid';
import type { Marks } from './marks';
import {
  cellsOfLine,
  CORNERS,
  INWARD,
  isEnd,
  linesOf,
  neighbour,
  numberOf,
  piecesOf,
  SIDES,
  type Given,
  type Line,
  type Offset,
  type Place,
  type Puzzle,
} from './puzzle';

export interface LineReading extends Line {
  readonly number: number | null;
  readonly ships: number;
  readonly blanks: number;
  /** `short` has too few blanks left to reach its number. */
  readonly state: 'open' | 'met' | 'exceeded' | 'short';
}

export interface BrokenRule {
  /** `surplus` is more finished ships of a length than the fleet has, and `piece` a given shape not kept. */
  readonly rule: 'touching' | 'too-long' | 'surplus' | 'piece';
  readonly cells: readonly Cell[];
}

export interface Reading {
  /** `ship` is a ship cell whose shape is still open. */
  readonly shapes: readonly (Given | null)[];
  /** The ships that are closed at both ends. */
  readonly finished: readonly Place[];
  /** The lengths of the ships that are not, longest first. */
  readonly left: readonly number[];
  /** The rows, and then the columns. */
  readonly lines: readonly LineReading[];
  readonly broken: readonly BrokenRule[];
}

function readLine(puzzle: Puzzle, marks: Marks, line: Line): LineReading {
  const inLine = cellsOfLine(puzzle, line).map((cell) => marks[cell]);
  const ships = inLine.filter((mark) => mark === 'ship').length;
  const blanks = inLine.filter((mark) => !mark).length;
  const number = numberOf(puzzle, line);
  const counted = { ...line, number, ships, blanks };
  if (number === null) return { ...counted, state: 'open' };
  if (ships >= number) return { ...counted, state: ships > number ? 'exceeded' : 'met' };
  return { ...counted, state: ships + blanks < number ? 'short' : 'open' };
}

/** The mark at an offset, where the edge counts as water. */
function markAt(puzzle: Puzzle, marks: Marks, cell: Cell, offset: Offset): Marks[number] {
  const near = neighbour(puzzle, cell, offset);
  return near === undefined ? 'water' : (marks[near] ?? null);
}

const opposite = ([down, right]: Offset): Offset => [-down, -right];

function shapesOf(puzzle: Puzzle, marks: Marks): (Given | null)[] {
  return piecesOf(puzzle, (cell) => marks[cell] === 'ship').map((piece, cell) => {
    const given = puzzle.givens[cell];
    if (given && given !== 'ship') return given;
    if (marks[cell] !== 'ship') return marks[cell] ?? null;
    const closing = isEnd(piece) ? [opposite(INWARD[piece])] : piece === 'boat' ? SIDES : [];
    return closing.every((side) => markAt(puzzle, marks, cell, side) === 'water') ? piece : 'ship';
  });
}

/** Whether the marks beside a given piece still allow its shape. */
function keepsShape(puzzle: Puzzle, marks: Marks, cell: Cell, given: Given): boolean {
  const joins = (sides: readonly Offset[]): boolean =>
    SIDES.every((side) => {
      const joined = sides.some(([down, right]) => down === side[0] && right === side[1]);
      return markAt(puzzle, marks, cell, side) !== (joined ? 'water' : 'ship');
    });
  if (isEnd(given)) return joins([INWARD[given]]);
  if (given === 'boat') return joins([]);
  if (given !== 'middle') return true;
  return joins([INWARD.left, INWARD.right]) || joins([INWARD.top, INWARD.bottom]);
}

/** The groups of ship cells that share sides, each in reading order. */
function groupsOf(puzzle: Puzzle, marks: Marks): Cell[][] {
  const unseen = new Set(marks.flatMap((mark, cell) => (mark === 'ship' ? [cell] : [])));
  const groups: Cell[][] = [];
  for (const first of unseen) {
    const group = [first];
    unseen.delete(first);
    for (const cell of group)
      for (const side of SIDES) {
        const near = neighbour(puzzle, cell, side);
        if (near !== undefined && unseen.delete(near)) group.push(near);
      }
    groups.push(group.sort((a, b) => a - b));
  }
  return groups;
}

export function readMarks(puzzle: Puzzle, marks: Marks): Reading {
  const shapes = shapesOf(puzzle, marks);
  const groups = groupsOf(puzzle, marks);
  const touches = (cell: Cell): boolean =>
    CORNERS.some((corner) => markAt(puzzle, marks, cell, corner) === 'ship');
  const misshapen = (cell: Cell): boolean =>
    !keepsShape(puzzle, marks, cell, puzzle.givens[cell] ?? 'ship');
  const straight = groups.filter((cells) => !cells.some(touches));
  const finished = straight
    .filter((cells) => cells.every((cell) => shapes[cell] !== 'ship' && !misshapen(cell)))
    .filter((cells) =>
      [cells[0]!, cells.at(-1)!].every((end) =>
        cells.length === 1 ? shapes[end] === 'boat' : isEnd(shapes[end]),
      ),
    );

  const inFleet = (length: number): number => puzzle.fleet.filter((it) => it === length).length;
  const found = (length: number): number => finished.filter((it) => it.length === length).length;
  const isTooLong = ({ length }: Place): boolean => length > puzzle.fleet[0]!;
  const isSurplus = (ship: Place): boolean =>
    !isTooLong(ship) && found(ship.length) > inFleet(ship.length);
  const broken: BrokenRule[] = [
    { rule: 'touching', cells: groups.flat().filter(touches) },
    { rule: 'too-long', cells: straight.filter(isTooLong).flat() },
    { rule: 'surplus', cells: finished.filter(isSurplus).flat() },
    { rule: 'piece', cells: groups.flat().filter(misshapen) },
  ];
  return {
    shapes,
    finished,
    left: puzzle.fleet.filter(
      (length, ship) => ship - puzzle.fleet.indexOf(length) >= found(length),
    ),
    lines: linesOf(puzzle).map((line) => readLine(puzzle, marks, line)),
    broken: broken.filter(({ cells }) => cells.length > 0),
  };
}

/** The marks with water in every blank. */
export const flooded = (marks: Marks): Marks => marks.map((mark) => mark ?? 'water');

/** A puzzle is solved once all its ships are marked. The water need not be. */
export function isSolved(puzzle: Puzzle, marks: Marks): boolean {
  const { left, lines, broken } = readMarks(puzzle, flooded(marks));
  const counted = lines.every(({ number, state }) => number === null || state === 'met');
  return counted && left.length === 0 && broken.length === 0;
}
