import type { Berth } from './berths';
import type { Tally } from './tally';
import type { WaysPool } from './ways';

/** A berth along a lane, for the ship whose bit is `ship`. */
interface Slot {
  readonly ship: number;
  readonly berth: Berth;
}

/** A lane with some cells taken by crossing ships. */
interface Variant {
  readonly lane: number;
  readonly crossed: number;
  readonly ways: number;
}

/**
 * The rows of a board, or its columns, with ships that lie along them. Lanes do not affect each
 * other, so each is solved alone, once for every way that other ships cross it.
 */
export class Lanes {
  /** By lane, in order of where they start. */
  readonly #slots: Slot[][];
  readonly #variants: Variant[] = [];
  /** Each variant's ways by lane and crossings, or 0 until it is needed. */
  readonly #solved: Int32Array;
  /** For each point along a lane, the ways for the cells before it, and for those after. */
  readonly #before: number;
  readonly #after: number;

  /**
   * @param hits for each lane, the cells that some ship must still cover
   * @param ships the berths of each ship that lies along the lanes
   */
  constructor(
    private readonly pool: WaysPool,
    private readonly hits: Int32Array,
    ships: readonly (readonly Berth[])[],
  ) {
    const size = hits.length;
    this.#slots = Array.from(hits, () => []);
    for (const [index, berths] of ships.entries())
      for (const berth of berths) this.#slots[berth.line % size]!.push({ ship: 1 << index, berth });
    for (const slots of this.#slots) slots.sort((a, b) => a.berth.start - b.berth.start);
    this.#solved = new Int32Array(size * (size + 1) ** 2);
    this.#before = pool.allocate(size + 1);
    this.#after = pool.allocate(size + 1);
  }

  /**
   * The ways to fill `lane` when it is crossed at two points, where the board's size stands for
   * no crossing. The vector after it is for the caller to add up the ways for everything else.
   */
  waysOf(lane: number, one: number, other: number): number {
    const points = this.hits.length + 1;
    const key = (lane * points + Math.min(one, other)) * points + Math.max(one, other);
    return (this.#solved[key] ||= this.#solve(lane, (1 << one) | (1 << other)));
  }

  /** Credits every berth along the lanes with the layouts that use it. */
  credit(tally: Tally): void {
    const { pool, hits } = this;
    const { entries, width, everyShip } = pool;
    for (const { lane, crossed, ways } of this.#variants) {
      this.#fillBefore(lane, crossed);
      pool.clear(this.#after, hits.length + 1);
      pool.add(this.#after + hits.length * width, ways + width);
      const slots = this.#slots[lane]!;
      for (let point = hits.length - 1, next = slots.length - 1; point >= 0; point--) {
        const before = this.#before + point * width;
        const here = this.#after + point * width;
        if (!(hits[lane]! & ~crossed & (1 << point))) pool.add(here, here + width);
        for (; next >= 0 && slots[next]!.berth.start === point; next--) {
          const { ship, berth } = slots[next]!;
          if (berth.bits & crossed) continue;
          const beyond = here + berth.cells.length * width;
          let layouts = 0;
          for (let set = ship; set <= everyShip; set = (set + 1) | ship) {
            entries[here + set]! += entries[beyond + set - ship]!;
            layouts += entries[before + everyShip - set]! * entries[beyond + set - ship]!;
          }
          tally.credit(berth, layouts);
        }
      }
    }
  }

  #solve(lane: number, crossed: number): number {
    const ways = this.pool.allocate(2);
    this.#fillBefore(lane, crossed);
    this.pool.add(ways, this.#before + this.hits.length * this.pool.width);
    this.#variants.push({ lane, crossed, ways });
    return ways;
  }

  /** Walks along a lane: at each point a ship starts, or the cell stays empty unless it was hit. */
  #fillBefore(lane: number, crossed: number): void {
    const { pool, hits } = this;
    const { entries, width, everyShip } = pool;
    const slots = this.#slots[lane]!;
    pool.clear(this.#before, hits.length + 1);
    entries[this.#before] = 1;
    for (let point = 0, next = 0; point < hits.length; point++) {
      const here = this.#before + point * width;
      if (!(hits[lane]! & ~crossed & (1 << point))) pool.add(here + width, here);
      for (; next < slots.length && slots[next]!.berth.start === point; next++) {
        const { ship, berth } = slots[next]!;
        if (berth.bits & crossed) continue;
        const beyond = here + berth.cells.length * width;
        for (let set = ship; set <= everyShip; set = (set + 1) | ship)
          entries[beyond + set]! += entries[here + set - ship]!;
      }
    }
  }
}
