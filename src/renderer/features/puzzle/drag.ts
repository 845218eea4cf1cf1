import type { Cell } from '../../../core/rules/grid';

/** In cells, from the grid's top left corner. */
export type Point = readonly [x: number, y: number];

/** A press that slips less than this is still a press on one cell, even across a border. */
const SLIP = 0.4;
const SAMPLES_PER_CELL = 4;

/** Follows a pointer across a grid. Past an edge it runs along that edge. */
export class Drag {
  readonly #columns: number;
  readonly #rows: number;
  #at: Point;
  #cell: Cell;
  #moving = false;

  constructor(columns: number, rows: number, from: Point) {
    this.#columns = columns;
    this.#rows = rows;
    this.#at = from;
    this.#cell = this.#cellAt(from);
  }

  #cellAt([x, y]: Point): Cell {
    const within = (value: number, count: number): number =>
      Math.min(Math.max(Math.floor(value), 0), count - 1);
    return within(y, this.#rows) * this.#columns + within(x, this.#columns);
  }

  /** The cells that it enters on a straight way to `to`. */
  moveTo(to: Point): Cell[] {
    const [x, y] = this.#at;
    const [right, down] = [to[0] - x, to[1] - y];
    const distance = Math.hypot(right, down);
    this.#moving ||= distance >= SLIP;
    if (!this.#moving) return [];
    this.#at = to;
    const samples = Math.ceil(distance * SAMPLES_PER_CELL);
    const entered: Cell[] = [];
    for (let sample = 1; sample <= samples; sample++) {
      const cell = this.#cellAt([x + (right * sample) / samples, y + (down * sample) / samples]);
      if (cell !== this.#cell) entered.push((this.#cell = cell));
    }
    return entered;
  }
}
