import type { Berth } from '../../rules/slots';
import type { Tally } from './layout-counts';
import type { WaysPool } from './subset-counts';

/** A berth along a lane, for the ship whose bit is `ship`. */
interface Slot {
  readonly ship: number;
  readonly berth: Berth;
  readonly start: number;
  readonly length: number;
  layouts: number;
}

/**
 * The rows of a board, or its columns, with ships that lie along them. Crossing ships cut a lane
 * into runs that do not affect each other, so each run is solved alone, and only once.
 *
 * Every vector here is followed by a second, which gathers the ways for everything else on the
 * board. The two together tell how many layouts use each berth.
 */
export class Lanes {
  readonly #size: number;
  /** By lane, in order of where they start. */
  readonly #slots: Slot[][];
  /** By lane and starting point, the first vector of the runs from there; 0 until needed. */
  readonly #runs: Int32Array;
  /** By lane and crossing points, the vector for the whole lane; 0 until needed. */
  readonly #crossed: Int32Array;
  readonly #joins: { whole: number; left: number; right: number }[] = [];

  /**
   * @param hits for each lane, the cells that some ship must still cover
   * @param ships the berths of each ship that lies along the lanes
   */
  constructor(
    private readonly pool: WaysPool,
    private readonly hits: Int32Array,
    ships: readonly (readonly Berth[])[],
  ) {
    const size = (this.#size = hits.length);
    this.#slots = [];
    for (let lane = 0; lane < size; lane++) this.#slots.push([]);
    for (const [index, berths] of ships.entries())
      for (const berth of berths) {
        const { line, start, cells } = berth;
        const slot = { ship: 1 << index, berth, start, length: cells.length, layouts: 0 };
        const slots = this.#slots[line % size]!;
        let at = slots.push(slot) - 1;
        for (; at > 0 && slots[at - 1]!.start > start; at--) slots[at] = slots[at - 1]!;
        slots[at] = slot;
      }
    this.#runs = new Int32Array(size * (size + 1));
    this.#crossed = new Int32Array(size * (size + 1) ** 2);
  }

  /** The ways to fill `lane` when it is crossed at two points. The board's size means no point. */
  waysOf(lane: number, one: number, other: number): number {
    const points = this.#size + 1;
    const first = Math.min(one, other);
    const second = Math.max(one, other);
    return (this.#crossed[(lane * points + first) * points + second] ||= this.#cut(
      lane,
      first,
      second,
    ));
  }

  /** Credits every berth along the lanes with the layouts that use it. Call it last. */
  credit(tally: Tally): void {
    const { pool } = this;
    for (const { whole, left, right } of this.#joins.toReversed()) {
      pool.addJoined(left + pool.width, whole + pool.width, right);
      pool.addJoined(right + pool.width, whole + pool.width, left);
    }
    for (let lane = 0; lane < this.#size; lane++) {
      for (let from = 0; from < this.#size; from++) {
        const runs = this.#runs[lane * (this.#size + 1) + from]!;
        if (runs) this.#creditRuns(lane, from, runs);
      }
      for (const { berth, layouts } of this.#slots[lane]!) tally.credit(berth, layouts);
    }
  }

  #cut(lane: number, first: number, second: number): number {
    const size = this.#size;
    let ways = this.#run(lane, 0, first);
    if (first + 1 < second) ways = this.#join(ways, this.#run(lane, first + 1, second));
    if (second + 1 < size) ways = this.#join(ways, this.#run(lane, second + 1, size));
    return ways;
  }

  #join(left: number, right: number): number {
    const whole = this.pool.allocate(2);
    this.pool.addJoined(whole, left, right);
    this.#joins.push({ whole, left, right });
    return whole;
  }

  #run(lane: number, from: number, to: number): number {
    const runs = (this.#runs[lane * (this.#size + 1) + from] ||= this.#solveRuns(lane, from));
    return runs + (to - from) * 2 * this.pool.width;
  }

  /** Walks along a lane: at each point a ship starts, or the cell stays empty unless it was hit. */
  #solveRuns(lane: number, from: number): number {
    const { pool } = this;
    const { entries, everyShip } = pool;
    const step = 2 * pool.width;
    const slots = this.#slots[lane]!;
    const runs = pool.allocate(2 * (this.#size - from + 1));
    entries[runs] = 1;
    for (let point = from, next = 0; point < this.#size; point++) {
      const here = runs + (point - from) * step;
      if (!(this.hits[lane]! & (1 << point))) pool.add(here + step, here);
      for (; next < slots.length && slots[next]!.start <= point; next++) {
        const { ship, start, length } = slots[next]!;
        if (start < point) continue;
        const beyond = here + length * step;
        for (let set = ship; set <= everyShip; set = (set + 1) | ship)
          entries[beyond + set]! += entries[here + set - ship]!;
      }
    }
    return runs;
  }

  /** The same walk backwards, carrying the ways for everything else. */
  #creditRuns(lane: number, from: number, runs: number): void {
    const { pool } = this;
    const { entries, everyShip, width } = pool;
    const step = 2 * width;
    const slots = this.#slots[lane]!;
    for (let point = this.#size - 1, next = slots.length - 1; point >= from; point--) {
      const here = runs + (point - from) * step;
      const rest = here + width;
      if (!(this.hits[lane]! & (1 << point))) pool.add(rest, rest + step);
      for (; next >= 0 && slots[next]!.start === point; next--) {
        const slot = slots[next]!;
        const { ship } = slot;
        const beyond = rest + slot.length * step;
        let layouts = 0;
        for (let set = ship; set <= everyShip; set = (set + 1) | ship) {
          const others = entries[beyond + set - ship]!;
          entries[rest + set]! += others;
          layouts += entries[here + everyShip - set]! * others;
        }
        slot.layouts += layouts;
      }
    }
  }
}
