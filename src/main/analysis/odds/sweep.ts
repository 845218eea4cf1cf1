import type { Berth } from './berths';
import { Lanes } from './lanes';
import type { Tally } from './tally';
import { WaysPool } from './ways';

/** The berths of each ship afloat, once it is settled which ships lie along the lanes. */
export interface Split {
  /** For each lane, the cells that some ship must still cover. */
  readonly hits: Int32Array;
  readonly along: readonly (readonly Berth[])[];
  /** No more than two ships. */
  readonly crossing: readonly (readonly Berth[])[];
}

const pool = new WaysPool();

/** Credits each berth with the layouts of this split that use it, and returns their number. */
export function countSplit({ hits, along, crossing }: Split, tally: Tally): number {
  pool.reset(along.length);
  const lanes = new Lanes(pool, hits, along);
  const sweep = new Sweep(hits.length, lanes, tally);
  let layouts = 0;
  if (crossing.length < 2) layouts = sweep.count(undefined, crossing[0]);
  else
    for (const fixed of crossing[0]!) {
      const using = sweep.count(fixed, crossing[1]);
      tally.credit(fixed, using);
      layouts += using;
    }
  if (layouts > 0) lanes.credit(tally);
  return layouts;
}

/**
 * Joins the lanes from first to last, round one crossing ship that is fixed and another that
 * roves over all its berths. It joins them from last to first too, so that each lane can be told
 * the ways for everything else.
 */
class Sweep {
  // Each holds a vector for every boundary between lanes, for the lanes before it or after it.
  readonly #before: number;
  readonly #after: number;
  /** The same, with the roving ship wholly inside those lanes. */
  readonly #roverBefore: number;
  readonly #roverAfter: number;
  /** Scratch, for the boundaries that the roving ship spans. */
  readonly #span: number;
  /** For each lane, where the fixed ship crosses it, and its ways when nothing else does. */
  readonly #crossedAt: Int32Array;
  readonly #plain: Int32Array;

  constructor(
    private readonly size: number,
    private readonly lanes: Lanes,
    private readonly tally: Tally,
  ) {
    this.#before = pool.allocate(size + 1);
    this.#after = pool.allocate(size + 1);
    this.#roverBefore = pool.allocate(size + 1);
    this.#roverAfter = pool.allocate(size + 1);
    this.#span = pool.allocate(2 * size);
    this.#crossedAt = new Int32Array(size);
    this.#plain = new Int32Array(size);
  }

  count(fixed: Berth | undefined, roving: readonly Berth[] | undefined): number {
    const { size } = this;
    const { width, entries } = pool;
    const plain = this.#plain;
    this.#crossedAt.fill(size);
    if (fixed)
      this.#crossedAt.fill(fixed.line % size, fixed.start, fixed.start + fixed.cells.length);
    for (let lane = 0; lane < size; lane++)
      plain[lane] = this.lanes.waysOf(lane, this.#crossedAt[lane]!, size);

    pool.clear(this.#before, 4 * (size + 1));
    entries[this.#before] = entries[this.#after + size * width] = 1;
    this.#joinForwards(this.#before);
    this.#joinBackwards(this.#after);

    if (!roving) entries[this.#roverBefore] = 1;
    else
      for (const berth of roving)
        if (berth.line !== fixed?.line || !(berth.bits & fixed.bits)) this.#rove(berth);
    this.#joinForwards(this.#roverBefore);
    this.#joinBackwards(this.#roverAfter);

    for (let lane = 0, at = 0; lane < size; lane++, at += width) {
      const elsewhere = plain[lane]! + width;
      pool.addJoined(elsewhere, this.#roverBefore + at, this.#after + at + width);
      pool.addJoined(elsewhere, this.#before + at, this.#roverAfter + at + width);
    }
    return entries[this.#roverBefore + size * width + pool.everyShip]!;
  }

  #joinForwards(first: number): void {
    for (let lane = 0, at = first; lane < this.size; lane++, at += pool.width)
      pool.addJoined(at + pool.width, at, this.#plain[lane]!);
  }

  #joinBackwards(first: number): void {
    for (let lane = this.size - 1; lane >= 0; lane--) {
      const at = first + lane * pool.width;
      pool.addJoined(at, at + pool.width, this.#plain[lane]!);
    }
  }

  #rove(berth: Berth): void {
    const { width } = pool;
    const { start } = berth;
    const { length } = berth.cells;
    const point = berth.line % this.size;
    const behind = this.#before + start * width;
    let ahead = this.#after + (start + length) * width;

    let joined = behind;
    pool.clear(this.#span, length);
    for (let step = 0; step < length; step++) {
      const ways = this.lanes.waysOf(start + step, this.#crossedAt[start + step]!, point);
      pool.addJoined(this.#span + step * width, joined, ways);
      joined = this.#span + step * width;
    }
    const layouts = pool.shareAll(joined, ahead);
    if (layouts === 0) return;
    this.tally.credit(berth, layouts);
    pool.add(this.#roverBefore + (start + length) * width, joined);

    pool.clear(this.#span + length * width, length - 1);
    for (let step = length - 1; step >= 0; step--) {
      const ways = this.lanes.waysOf(start + step, this.#crossedAt[start + step]!, point);
      pool.addJoined(ways + width, step ? this.#span + (step - 1) * width : behind, ahead);
      const next = step
        ? this.#span + (length + step - 1) * width
        : this.#roverAfter + start * width;
      pool.addJoined(next, ways, ahead);
      ahead = next;
    }
  }
}
