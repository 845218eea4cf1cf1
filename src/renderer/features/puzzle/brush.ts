import type { Mark, Marking, Marks } from '../../../core/puzzles/marks';
import { cellsOfLine, type Line } from '../../../core/puzzles/puzzle';
import type { Cell } from '../../../core/rules/grid';
import type { PuzzleSession } from './puzzle-session.svelte';

type Paint = Mark | null;

interface Stroke {
  readonly paint: Paint;
  /** Besides blanks, it paints over the mark that its first cell had. Clearing clears any. */
  readonly over: Paint;
  /** It has changed a cell, so the rest is undone with that. */
  begun: boolean;
}

const NEXT: Readonly<Record<Mark | 'blank', Paint>> = { blank: 'water', water: 'ship', ship: null };

const marking = (paint: Paint, cells: readonly Cell[], joins = false): Marking => ({
  kind: 'mark',
  ship: [],
  water: [],
  blank: [],
  [paint ?? 'blank']: cells,
  joins,
});

/** Turns presses, drags and keys into moves. Each returns whether it changed anything. */
export class Brush {
  readonly #session: Pick<PuzzleSession, 'puzzle' | 'planned' | 'play'>;
  #stroke: Stroke | undefined;
  /** The marks as the stroke left them. Any other change, such as an undo, ends it. */
  #left: Marks | undefined;

  constructor(session: Pick<PuzzleSession, 'puzzle' | 'planned' | 'play'>) {
    this.#session = session;
  }

  #markAt(cell: Cell): Paint {
    return this.#session.planned[cell] ?? null;
  }

  #begin(paint: Paint, over: Paint): void {
    this.#stroke = { paint, over, begun: false };
    this.#left = this.#session.planned;
  }

  /** Cycles the cell, or if `secondary` turns its ship on or off. A drag from a given spreads its mark. */
  press(cell: Cell, secondary = false): boolean {
    const mark = this.#markAt(cell);
    if (this.#session.puzzle.givens[cell]) this.#begin(mark, null);
    else this.#begin(secondary && mark !== 'ship' ? 'ship' : NEXT[mark ?? 'blank'], mark);
    return this.drag([cell]);
  }

  drag(cells: readonly Cell[]): boolean {
    const stroke = this.#stroke;
    if (!stroke || this.#left !== this.#session.planned) return false;
    const { paint, over, begun } = stroke;
    const reached = cells.filter((cell) => !paint || [null, over].includes(this.#markAt(cell)));
    if (!this.#session.play(marking(paint, [...new Set(reached)], begun))) return false;
    stroke.begun = true;
    this.#left = this.#session.planned;
    return true;
  }

  /** Carries a cell's mark, or else water, along a line to another cell. It goes on until `lift`. */
  spread(from: Cell, to: Cell): boolean {
    const width = this.#session.puzzle.columns.length;
    const step = Math.abs(to - from) < width ? 1 : width;
    const length = Math.abs(to - from) / step + 1;
    if (!this.#stroke || this.#left !== this.#session.planned)
      this.#begin(this.#markAt(from) ?? 'water', null);
    return this.drag(Array.from({ length }, (_, index) => Math.min(from, to) + index * step));
  }

  lift(): void {
    this.#stroke = undefined;
  }

  set(cell: Cell, paint: Paint): boolean {
    return this.#session.play(marking(paint, [cell]));
  }

  fill(line: Line): boolean {
    const blanks = cellsOfLine(this.#session.puzzle, line).filter((cell) => !this.#markAt(cell));
    return this.#session.play(marking('water', blanks));
  }

  clear(): boolean {
    return this.#session.play(marking(null, [...this.#session.planned.keys()]));
  }
}
