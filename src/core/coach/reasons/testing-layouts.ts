// The tests' referee. It lists every layout of the empty board, replays the shots against each, and
// keeps those that give the same answers. It reasons about nothing, and imports no game logic.
import type { Rules } from '../../rules/rules';
import type { Observation, Scan, Shot } from '../../rules/shots';

/** One ship of the fleet in one place. Layouts that agree on it hold the same object. */
export interface PlacedShip {
  readonly index: number;
  readonly name: string;
  readonly cells: readonly number[];
}

type Layout = readonly PlacedShip[];

/** How many rows apart, and how many columns. */
export const apart = (size: number, a: number, b: number): [number, number] => [
  Math.abs(Math.floor(a / size) - Math.floor(b / size)),
  Math.abs((a % size) - (b % size)),
];

/** Every straight run of `length` cells on the board. */
export function runsOf(size: number, length: number): number[][] {
  const found: number[][] = [];
  for (let line = 0; line < size; line++)
    for (let start = 0; start + length <= size; start++) {
      const along = Array.from({ length }, (_, step) => start + step);
      found.push(along.map((column) => line * size + column));
      if (length > 1) found.push(along.map((row) => row * size + line));
    }
  return found;
}

const listed = new Map<string, Layout[]>();

function everyLayout({ size, fleet, touching, islands = [] }: Rules): Layout[] {
  const key = JSON.stringify([size, fleet, touching, islands]);
  const clash = (a: PlacedShip, b: PlacedShip): boolean =>
    a.cells.some((one) =>
      b.cells.some((other) => Math.max(...apart(size, one, other)) <= (touching ? 0 : 1)),
    );
  if (!listed.has(key)) {
    let layouts: Layout[] = [[]];
    for (const [index, { name, length }] of fleet.entries()) {
      const ways = runsOf(size, length)
        .filter((cells) => !cells.some((cell) => islands.includes(cell)))
        .map((cells) => ({ index, name, cells }));
      layouts = layouts.flatMap((laid) =>
        ways.filter((way) => !laid.some((it) => clash(it, way))).map((way) => [...laid, way]),
      );
    }
    listed.set(key, layouts);
  }
  return listed.get(key)!;
}

export class LayoutList {
  readonly shots: Shot[];
  readonly scans: Scan[];
  readonly layouts: Layout[];
  /** Each ship afloat in each place that any of the layouts gives it. */
  readonly ways: PlacedShip[];
  /** The same for the sunk ships. */
  readonly wrecks: PlacedShip[];
  /** The ships afloat in one of the layouts. The others differ only by swapping namesakes. */
  readonly afloat: PlacedShip[];
  readonly #uses = new Map<PlacedShip, number>();

  constructor(
    readonly rules: Rules,
    observations: readonly Observation[],
  ) {
    const shots = (this.shots = observations.filter((it) => 'cell' in it));
    const scans = (this.scans = observations.filter((it) => 'cells' in it));
    const firedOn = Array<number>(rules.size ** 2).fill(Infinity);
    for (const [turn, { cell }] of shots.entries()) firedOn[cell] = turn;
    const isSunkBy = ({ cells }: PlacedShip, turn: number): boolean =>
      cells.every((cell) => firedOn[cell]! <= turn);
    const gives = (layout: Layout, shot: Shot, turn: number): boolean => {
      const ship = layout.find(({ cells }) => cells.includes(shot.cell));
      if (!ship || shot.answer === 'miss') return !ship && shot.answer === 'miss';
      const answer = isSunkBy(ship, turn) ? 'sunk' : 'hit';
      return shot.answer === answer && (shot.ship === undefined || shot.ship === ship.name);
    };
    const echoes = (layout: Layout, { answer, cells }: Scan): boolean =>
      layout.some((ship) => ship.cells.some((cell) => cells.includes(cell))) ===
      (answer === 'contact');
    this.layouts = everyLayout(rules).filter(
      (layout) =>
        shots.every((shot, turn) => gives(layout, shot, turn)) &&
        scans.every((scan) => echoes(layout, scan)),
    );
    for (const layout of this.layouts)
      for (const way of layout) this.#uses.set(way, (this.#uses.get(way) ?? 0) + 1);

    const isAfloat = (way: PlacedShip): boolean => !isSunkBy(way, shots.length);
    this.afloat = this.layouts[0]!.filter(isAfloat);
    const used = [...this.#uses.keys()];
    this.wrecks = used.filter((way) => !isAfloat(way));
    this.ways = used.filter(
      (way) => isAfloat(way) && this.afloat.some(({ index }) => index === way.index),
    );
  }

  /** How many layouts hold `way`. */
  uses = (way: PlacedShip): number => this.#uses.get(way)!;

  /** The share of the layouts that have a ship at `cell`. */
  chanceAt(cell: number): number {
    let count = 0;
    for (const [{ cells }, uses] of this.#uses) if (cells.includes(cell)) count += uses;
    return count / this.layouts.length;
  }
}
