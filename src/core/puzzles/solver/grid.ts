import type { Cell } from '../../rules/grid';
import type { Mark, Marks } from '../marks';
import { heightOf, widthOf, type Given, type Place, type Puzzle } from '../puzzle';
import type { Contradiction } from '../steps';
import {
  countBits,
  FIRST_COLUMN,
  FIRST_ROW,
  firstAcross,
  indexOf,
  isRow,
  LINE_COUNT,
  lowest,
  positionsIn,
  span,
  widened,
} from './lines';

/** A place for a ship as one number: its length, its line and its start along the line. */
export type Slot = number;
export const slotAt = (length: number, line: number, start: number): Slot =>
  (length << 9) | (line << 4) | start;
const lengthOf = (slot: Slot): number => slot >> 9;
export const lineOf = (slot: Slot): number => (slot >> 4) & 31;
const startOf = (slot: Slot): number => slot & 15;
export const maskOf = (slot: Slot): number => span(startOf(slot), lengthOf(slot));

function pieceAlong(line: number, length: number, step: number): Given {
  if (length === 1) return 'boat';
  if (step === 0) return isRow(line) ? 'left' : 'top';
  if (step === length - 1) return isRow(line) ? 'right' : 'bottom';
  return 'middle';
}

/** What is known of a puzzle so far. Most arrays hold a mask for each line, as lines.ts numbers them. */
export class Grid {
  readonly width: number;
  readonly longest: number;
  /** The lines that this puzzle has, and those of them with a number. */
  readonly lines: number;
  readonly numbered: number;
  readonly numbers = new Int32Array(LINE_COUNT);

  readonly ship: Int32Array;
  readonly open: Int32Array;
  /** The cells of finished ships. This, `left` and `starts` are brought up to date by `survey`. */
  readonly finished: Int32Array;
  /** How many more ship cells each line needs. With no number, it is more than a line can hold. */
  readonly need: Int32Array;
  /** For each length, how many ships are not yet finished. */
  readonly left: Int32Array;
  /** Where a ship may start, at `length * LINE_COUNT + line`. A one-cell boat lies in its row. */
  readonly starts: Int32Array;

  /** The lines that have changed since the techniques last looked, and since the last survey. */
  changed: number;
  unsurveyed: number;
  contradiction: Contradiction | null = null;
  /** The places ruled out since someone last emptied this. */
  ruledOut: Slot[] = [];

  /** All the arrays that change, end to end, so that one copy saves them. */
  readonly #state: Int32Array;

  constructor(
    readonly puzzle: Puzzle,
    marks: Marks,
  ) {
    this.width = widthOf(puzzle);
    this.longest = puzzle.fleet[0]!;
    this.#state = new Int32Array((6 + this.longest) * LINE_COUNT);
    const part = (index: number, count = 1): Int32Array =>
      this.#state.subarray(index * LINE_COUNT, (index + count) * LINE_COUNT);
    this.ship = part(0);
    this.open = part(1);
    this.finished = part(2);
    this.need = part(3);
    this.left = part(4);
    this.starts = part(5, this.longest + 1);

    this.lines = span(FIRST_ROW, heightOf(puzzle)) | span(FIRST_COLUMN, this.width);
    this.changed = this.unsurveyed = this.lines;
    for (const length of puzzle.fleet) this.left[length]!++;
    let numbered = 0;
    for (const line of positionsIn(this.lines)) {
      const number = (isRow(line) ? puzzle.rows : puzzle.columns)[indexOf(line)] ?? null;
      if (number !== null) numbered |= 1 << line;
      this.numbers[line] = this.need[line] = number ?? LINE_COUNT;
      this.#openLine(line, isRow(line) ? this.width : heightOf(puzzle));
    }
    this.numbered = numbered;
    marks.forEach((mark, cell) => mark && this.markCell(cell, mark));
  }

  #openLine(line: number, cells: number): void {
    this.open[line] = span(0, cells);
    for (let length = isRow(line) ? 1 : 2; length <= Math.min(this.longest, cells); length++)
      this.starts[length * LINE_COUNT + line] = span(0, cells - length + 1);
    for (let position = 0; position < cells; position++) {
      const given = this.puzzle.givens[this.cellAt(line, position)];
      if (!given || given === 'ship' || given === 'water') continue;
      for (let length = 1; length <= this.longest; length++)
        for (let step = 0; step < length && step <= position; step++)
          if (pieceAlong(line, length, step) !== given)
            this.starts[length * LINE_COUNT + line]! &= ~(1 << (position - step));
    }
  }

  /** Returns a function that puts the grid back as it is now, as often as it is called. */
  save(): () => void {
    const state = this.#state.slice();
    const { changed, unsurveyed } = this;
    return () => {
      this.#state.set(state);
      this.changed = changed;
      this.unsurveyed = unsurveyed;
      this.contradiction = null;
      this.ruledOut = [];
    };
  }

  cellAt(line: number, position: number): Cell {
    return isRow(line)
      ? indexOf(line) * this.width + position
      : position * this.width + indexOf(line);
  }

  cellsIn(line: number, mask: number): Cell[] {
    const cells: Cell[] = [];
    for (let rest = mask; rest; rest &= rest - 1) cells.push(this.cellAt(line, lowest(rest)));
    return cells;
  }

  placeOf(slot: Slot): Place {
    return this.cellsIn(lineOf(slot), maskOf(slot));
  }

  rowOf(cell: Cell): number {
    return FIRST_ROW + ((cell / this.width) | 0);
  }

  markAt(cell: Cell): Mark | null {
    const bit = 1 << (cell % this.width);
    if (this.open[this.rowOf(cell)]! & bit) return null;
    return this.ship[this.rowOf(cell)]! & bit ? 'ship' : 'water';
  }

  get isFull(): boolean {
    return this.open.every((cells) => cells === 0);
  }

  /** Marks those of the cells that are open, and says whether there were any. */
  mark(line: number, cells: number, mark: Mark): boolean {
    const fresh = cells & this.open[line]!;
    if (!fresh) return false;
    const { open, ship, need } = this;
    const first = firstAcross(line);
    const bit = 1 << indexOf(line);
    open[line]! &= ~fresh;
    for (let rest = fresh; rest; rest &= rest - 1) open[first + lowest(rest)]! &= ~bit;
    if (mark === 'ship') {
      ship[line]! |= fresh;
      need[line]! -= countBits(fresh);
      for (let rest = fresh; rest; rest &= rest - 1) {
        ship[first + lowest(rest)]! |= bit;
        need[first + lowest(rest)]!--;
      }
    }
    const lines = (1 << line) | (fresh << first);
    this.changed |= lines;
    this.unsurveyed |= lines;
    return true;
  }

  markCell(cell: Cell, mark: Mark): boolean {
    return this.mark(this.rowOf(cell), 1 << (cell % this.width), mark);
  }

  /** Puts water on these cells of the lines to either side. */
  waterAlongside(line: number, cells: number): boolean {
    const before = this.mark(line - 1, cells, 'water');
    return this.mark(line + 1, cells, 'water') || before;
  }

  /** Puts water all round these cells of a line. */
  waterRound(line: number, cells: number): boolean {
    const ends = this.mark(line, widened(cells) & ~cells, 'water');
    return this.waterAlongside(line, widened(cells)) || ends;
  }

  /** Marks a whole ship, and the water round it. */
  place(slot: Slot): boolean {
    const marked = this.mark(lineOf(slot), maskOf(slot), 'ship');
    return this.waterRound(lineOf(slot), maskOf(slot)) || marked;
  }

  /** The cells of any line that a ship in this place covers. */
  coveredIn(slot: Slot, line: number): number {
    if (isRow(line) === isRow(lineOf(slot))) return line === lineOf(slot) ? maskOf(slot) : 0;
    return ((maskOf(slot) >> indexOf(line)) & 1) << indexOf(lineOf(slot));
  }

  /** The cells of any line that a ship in this place covers or borders. */
  reachedIn(slot: Slot, line: number): number {
    const reach = widened(maskOf(slot));
    if (isRow(line) === isRow(lineOf(slot))) return Math.abs(line - lineOf(slot)) <= 1 ? reach : 0;
    return widened(((reach >> indexOf(line)) & 1) << indexOf(lineOf(slot)));
  }

  /** Whether ships in these two places would overlap or touch. */
  clash(a: Slot, b: Slot): boolean {
    return (maskOf(a) & this.reachedIn(b, lineOf(a))) !== 0;
  }

  allows(slot: Slot): boolean {
    return ((this.starts[lengthOf(slot) * LINE_COUNT + lineOf(slot)]! >> startOf(slot)) & 1) === 1;
  }

  ruleOut(slot: Slot): void {
    this.starts[lengthOf(slot) * LINE_COUNT + lineOf(slot)]! &= ~(1 << startOf(slot));
    this.changed |= 1 << lineOf(slot);
    this.ruledOut.push(slot);
  }

  /** The places for a ship of this length, in the given lines. */
  slotsOf(length: number, lines = this.lines): Slot[] {
    const slots: Slot[] = [];
    for (let rest = lines; rest; rest &= rest - 1) {
      const line = lowest(rest);
      for (let starts = this.starts[length * LINE_COUNT + line]!; starts; starts &= starts - 1)
        slots.push(slotAt(length, line, lowest(starts)));
    }
    return slots;
  }

  /** The places, for ships of any length, that cover a cell. */
  slotsThrough(cell: Cell): Slot[] {
    const slots: Slot[] = [];
    let line = this.rowOf(cell);
    let position = cell % this.width;
    for (let turn = 0; turn < 2; turn++) {
      for (let length = 1; length <= this.longest; length++) {
        const reach = span(position, length) >> (length - 1);
        for (let rest = this.starts[length * LINE_COUNT + line]! & reach; rest; rest &= rest - 1)
          slots.push(slotAt(length, line, lowest(rest)));
      }
      const across = firstAcross(line) + position;
      position = indexOf(line);
      line = across;
    }
    return slots;
  }
}
