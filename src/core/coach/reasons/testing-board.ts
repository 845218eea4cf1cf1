// A slow, plain reading of a position, for the tests' check of reasons. It imports no game logic,
// so that a fault in the finder or in what it builds on cannot hide behind the same fault here.
import type { Rules, ShipClass } from '../../rules/rules';
import type { Shot } from '../../rules/shots';

export interface Way {
  readonly ship: string;
  readonly cells: readonly number[];
}

export class PlainBoard {
  readonly cells: number[];
  readonly hits: number[];
  readonly afloat: ShipClass[];
  /** The cells under the sunk ships, for every way that they could lie. */
  readonly readings: number[][];
  /** Each place that each ship afloat could lie, taken alone. */
  readonly ways: Way[];

  constructor(
    readonly rules: Rules,
    readonly shots: readonly Shot[],
  ) {
    this.cells = [...Array(rules.size ** 2).keys()];
    this.hits = shots.filter(({ answer }) => answer !== 'miss').map(({ cell }) => cell);
    this.afloat = [...rules.fleet];
    this.readings = [[]];
    for (const [turn, shot] of shots.entries()) {
      if (shot.answer !== 'sunk') continue;
      const index = this.afloat.findIndex(({ name }) => name === shot.ship);
      const { name, length } = this.afloat.splice(index, 1)[0]!;
      const wasItsHit = (cell: number): boolean =>
        shots.slice(0, turn).some((each) => each.cell === cell) && this.#mayBeHitOn(name, cell);
      const wrecks = this.runs(length).filter(
        (run) => run.includes(shot.cell) && run.every((it) => it === shot.cell || wasItsHit(it)),
      );
      this.readings = this.readings
        .flatMap((taken) => wrecks.map((run) => [...taken, ...run]))
        .filter((taken) => new Set(taken).size === taken.length);
    }
    const wrecked = this.hits.filter((hit) => this.isWrecked(hit));
    this.ways = this.afloat.flatMap(({ name, length }) =>
      this.runs(length)
        .filter((run) => run.some((cell) => !this.shotAt(cell)))
        .filter((run) => run.every((cell) => !this.shotAt(cell) || this.#mayBeHitOn(name, cell)))
        .filter((run) => !run.some((cell) => wrecked.includes(cell)))
        .filter((run) => rules.touching || !this.#touchesOtherHit(run))
        .map((cells) => ({ ship: name, cells })),
    );
  }

  shotAt = (cell: number): Shot | undefined => this.shots.find((shot) => shot.cell === cell);
  isMiss = (cell: number): boolean => this.shotAt(cell)?.answer === 'miss';
  isWrecked = (cell: number): boolean => this.readings.every((taken) => taken.includes(cell));
  isLoose = (cell: number): boolean => this.hits.includes(cell) && !this.isWrecked(cell);
  isOnShipAfloat = (cell: number): boolean =>
    this.hits.includes(cell) && this.readings.every((taken) => !taken.includes(cell));

  /** How many rows, and how many columns. */
  apart(a: number, b: number): [number, number] {
    const { size } = this.rules;
    return [
      Math.abs(Math.floor(a / size) - Math.floor(b / size)),
      Math.abs((a % size) - (b % size)),
    ];
  }

  shareSide = (a: number, b: number): boolean => Math.hypot(...this.apart(a, b)) === 1;
  touch = (a: number, b: number): boolean => Math.max(...this.apart(a, b)) === 1;

  /** Every straight run of `length` cells on the board. */
  runs(length: number): number[][] {
    const { size } = this.rules;
    const found: number[][] = [];
    for (let line = 0; line < size; line++)
      for (let start = 0; start + length <= size; start++) {
        const along = Array.from({ length }, (_, step) => start + step);
        found.push(along.map((column) => line * size + column));
        if (length > 1) found.push(along.map((row) => row * size + line));
      }
    return found;
  }

  #mayBeHitOn(ship: string, cell: number): boolean {
    const shot = this.shotAt(cell);
    return shot?.answer === 'hit' && (!this.rules.namesHits || shot.ship === ship);
  }

  #touchesOtherHit(run: readonly number[]): boolean {
    return this.hits.some((hit) => !run.includes(hit) && run.some((it) => this.touch(it, hit)));
  }
}
