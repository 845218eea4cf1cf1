import type { Slot } from '../../rules/slots';
import type { LayoutCounts } from './layout-counts';
import type { SlotWeight } from './position';
import { subsetCountPool } from './subset-counts';

/** A slot along a lane, for the ship whose bit is `ship`. */
interface LaneSlot {
  readonly ship: number;
  readonly slot: Slot;
  readonly start: number;
  readonly length: number;
  readonly weight: number;
  layouts: number;
}

/**
 * The rows of a board, or its columns, with ships that lie along them. Crossing ships cut a lane
 * into runs that do not affect each other, so each run is solved alone, and only once.
 *
 * Every vector here is followed by a second, which gathers the ways for everything else on the
 * board. The two together tell how many layouts use each slot.
 */
export class LaneCounter {
  readonly #size: number;
  /** By lane, in order of where they start. */
  readonly #laneSlots: LaneSlot[][];
  /** By lane and starting point, the first vector of the runs from there; 0 until needed. */
  readonly #runs: Int32Array;
  /** By lane and crossing points, the vector for the whole lane; 0 until needed. */
  readonly #crossed: Int32Array;
  readonly #joins: { whole: number; left: number; right: number }[] = [];

  /**
   * @param hits for each lane, the cells that some ship must still cover
   * @param ships the slots of each ship that lies along the lanes
   */
  constructor(
    private readonly hits: Int32Array,
    ships: readonly (readonly Slot[])[],
    weightOf: SlotWeight,
  ) {
    const size = (this.#size = hits.length);
    this.#laneSlots = [];
    for (let lane = 0; lane < size; lane++) this.#laneSlots.push([]);
    for (const [index, slots] of ships.entries())
      for (const slot of slots) {
        const { line, start, cells } = slot;
        const { length } = cells;
        const laneSlot = {
          ship: 1 << index,
          slot,
          start,
          length,
          weight: weightOf(slot),
          layouts: 0,
        };
        const laneSlots = this.#laneSlots[line % size]!;
        let at = laneSlots.push(laneSlot) - 1;
        for (; at > 0 && laneSlots[at - 1]!.start > start; at--) laneSlots[at] = laneSlots[at - 1]!;
        laneSlots[at] = laneSlot;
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

  /** Credits every slot along the lanes with the layouts that use it. Call it last. */
  addCoverage(counts: LayoutCounts): void {
    for (const { whole, left, right } of this.#joins.toReversed()) {
      subsetCountPool.addJoined(left + subsetCountPool.width, whole + subsetCountPool.width, right);
      subsetCountPool.addJoined(right + subsetCountPool.width, whole + subsetCountPool.width, left);
    }
    for (let lane = 0; lane < this.#size; lane++) {
      for (let from = 0; from < this.#size; from++) {
        const runs = this.#runs[lane * (this.#size + 1) + from]!;
        if (runs) this.#creditRuns(lane, from, runs);
      }
      for (const { slot, layouts } of this.#laneSlots[lane]!) counts.addCoverage(slot, layouts);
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
    const whole = subsetCountPool.allocate(2);
    subsetCountPool.addJoined(whole, left, right);
    this.#joins.push({ whole, left, right });
    return whole;
  }

  #run(lane: number, from: number, to: number): number {
    const runs = (this.#runs[lane * (this.#size + 1) + from] ||= this.#solveRuns(lane, from));
    return runs + (to - from) * 2 * subsetCountPool.width;
  }

  /** Walks along a lane: at each point a ship starts, or the cell stays empty unless it was hit. */
  #solveRuns(lane: number, from: number): number {
    const { entries, everyShip } = subsetCountPool;
    const step = 2 * subsetCountPool.width;
    const laneSlots = this.#laneSlots[lane]!;
    const runs = subsetCountPool.allocate(2 * (this.#size - from + 1));
    entries[runs] = 1;
    for (let point = from, next = 0; point < this.#size; point++) {
      const here = runs + (point - from) * step;
      if (!(this.hits[lane]! & (1 << point))) subsetCountPool.add(here + step, here);
      for (; next < laneSlots.length && laneSlots[next]!.start <= point; next++) {
        const { ship, start, length, weight } = laneSlots[next]!;
        if (start < point) continue;
        const beyond = here + length * step;
        for (let set = ship; set <= everyShip; set = (set + 1) | ship)
          entries[beyond + set]! += entries[here + set - ship]! * weight;
      }
    }
    return runs;
  }

  /** The same walk backwards, carrying the ways for everything else. */
  #creditRuns(lane: number, from: number, runs: number): void {
    const { entries, everyShip, width } = subsetCountPool;
    const step = 2 * width;
    const laneSlots = this.#laneSlots[lane]!;
    for (let point = this.#size - 1, next = laneSlots.length - 1; point >= from; point--) {
      const here = runs + (point - from) * step;
      const rest = here + width;
      if (!(this.hits[lane]! & (1 << point))) subsetCountPool.add(rest, rest + step);
      for (; next >= 0 && laneSlots[next]!.start === point; next--) {
        const laneSlot = laneSlots[next]!;
        const { ship, weight } = laneSlot;
        const beyond = rest + laneSlot.length * step;
        let layouts = 0;
        for (let set = ship; set <= everyShip; set = (set + 1) | ship) {
          const others = entries[beyond + set - ship]! * weight;
          entries[rest + set]! += others;
          layouts += entries[here + everyShip - set]! * others;
        }
        laneSlot.layouts += layouts;
      }
    }
  }
}
