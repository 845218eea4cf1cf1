import type { Slot } from '../../rules/slots';
import { LaneCounter } from './lane-counter';
import { LayoutCounts } from './layout-counts';
import type { SlotWeight } from './position';
import { subsetCountPool } from './subset-counts';

/** The slots of each ship afloat, once it is settled which ships lie along the lanes. */
export interface Split {
  /** For each lane, the cells that some ship must still cover. */
  readonly hits: Int32Array;
  readonly along: readonly (readonly Slot[])[];
  /** No more than two ships, each with a slot. It is quickest with the shorter last. */
  readonly crossing: readonly (readonly Slot[])[];
}

export function countSplit({ hits, along, crossing }: Split, weightOf: SlotWeight): LayoutCounts {
  const counts = new LayoutCounts(hits.length);
  subsetCountPool.reset(along.length);
  const lanes = new LaneCounter(hits, along, weightOf);
  const sweep = new Sweep(hits.length, lanes, crossing.at(-1) ?? [], counts, weightOf);
  counts.layouts = crossing.length < 2 ? sweep.count() : sweep.countRoundEach(crossing[0]!);
  if (counts.layouts > 0) {
    sweep.addRoverCoverage();
    lanes.addCoverage(counts);
  }
  return counts;
}

/**
 * A forward-backward pass.
 * Joins the lanes from first to last, round a crossing ship that roves over all its slots and
 * perhaps another that is fixed. It joins them from last to first too, so that each lane can be
 * told the ways for everything else.
 */
class Sweep {
  // Each holds a vector for every boundary between lanes, for the lanes before it or after it.
  readonly #before: number;
  readonly #after: number;
  // The same, with the rover wholly inside those lanes.
  readonly #roverBefore: number;
  readonly #roverAfter: number;
  // By the rover's first lane, while the fixed ship is elsewhere: the ways in its lanes, and outside.
  readonly #aloneInside: number;
  readonly #aloneOutside: number;
  // Scratch.
  readonly #inside: number;
  readonly #outside: number;
  readonly #weighted: number;
  readonly #steps: number;

  /** The rover's slots, by their first lane. */
  readonly #rovers: Slot[][] = [];
  readonly #roverLength: number;
  /** By first lane and crossing point, the layouts that use each of those slots. */
  readonly #roverLayouts: Float64Array;
  /** For each lane, where the fixed ship crosses it, and its ways when nothing else does. */
  readonly #crossedAt: Int32Array;
  readonly #plain: Int32Array;
  /** For each of the rover's lanes, its ways, and those of the rover's lanes up to it. */
  readonly #spanned: Int32Array;
  readonly #spannedSoFar: Int32Array;

  constructor(
    private readonly size: number,
    private readonly lanes: LaneCounter,
    rovers: readonly Slot[],
    private readonly counts: LayoutCounts,
    private readonly weightOf: SlotWeight,
  ) {
    this.#roverLength = rovers[0]?.cells.length ?? 0;
    for (let lane = 0; lane < size; lane++) this.#rovers.push([]);
    for (const slot of rovers) this.#rovers[slot.start]!.push(slot);
    this.#roverLayouts = new Float64Array(size * size);
    this.#before = subsetCountPool.allocate(size + 1);
    this.#after = subsetCountPool.allocate(size + 1);
    this.#roverBefore = subsetCountPool.allocate(size + 1);
    this.#roverAfter = subsetCountPool.allocate(size + 1);
    this.#aloneInside = subsetCountPool.allocate(size);
    this.#aloneOutside = subsetCountPool.allocate(size);
    this.#inside = subsetCountPool.allocate(1);
    this.#outside = subsetCountPool.allocate(1);
    this.#weighted = subsetCountPool.allocate(1);
    this.#steps = subsetCountPool.allocate(2 * size);
    this.#crossedAt = new Int32Array(size).fill(size);
    this.#plain = new Int32Array(size);
    this.#spanned = new Int32Array(size);
    this.#spannedSoFar = new Int32Array(size);
  }

  /** The layouts with a fixed ship in any of `slots`. */
  countRoundEach(slots: readonly Slot[]): number {
    const { size } = this;
    const roveAlone = (): void => {
      for (let start = 0, at = 0; start < size; start++, at += subsetCountPool.width)
        for (const rover of this.#rovers[start]!)
          this.#rove(rover, this.#aloneInside + at, this.#aloneOutside + at);
    };
    // The first pass finds the ways inside; by the second, the ways outside have been gathered.
    roveAlone();
    let layouts = 0;
    for (const fixed of slots) {
      this.#crossedAt.fill(fixed.line % size, fixed.start, fixed.start + fixed.cells.length);
      const using = this.count(fixed);
      this.#crossedAt.fill(size);
      this.counts.addCoverage(fixed, using);
      layouts += using;
    }
    roveAlone();
    return layouts;
  }

  count(fixed?: Slot): number {
    const { size } = this;
    const { width, entries } = subsetCountPool;
    for (let lane = 0; lane < size; lane++)
      this.#plain[lane] = this.lanes.waysOf(lane, this.#crossedAt[lane]!, size);
    for (const first of [this.#before, this.#after, this.#roverBefore, this.#roverAfter])
      subsetCountPool.clear(first, size + 1);
    entries[this.#before] = fixed ? this.weightOf(fixed) : 1;
    entries[this.#after + size * width] = 1;
    this.#joinLanes(this.#before, this.#after);

    if (this.#roverLength === 0) entries[this.#roverBefore] = 1;
    for (let start = 0; start < size; start++)
      if (this.#rovers[start]!.length > 0) this.#roveFrom(start, fixed);
    this.#joinLanes(this.#roverBefore, this.#roverAfter);

    const layouts = entries[this.#roverBefore + size * width + subsetCountPool.everyShip]!;
    for (let lane = 0, at = 0; layouts > 0 && lane < size; lane++, at += width) {
      const elsewhere = this.#plain[lane]! + width;
      subsetCountPool.addJoined(elsewhere, this.#roverBefore + at, this.#after + at + width);
      subsetCountPool.addJoined(elsewhere, this.#before + at, this.#roverAfter + at + width);
    }
    return layouts;
  }

  /** Call it last. */
  addRoverCoverage(): void {
    const { size } = this;
    for (const rovers of this.#rovers)
      for (const rover of rovers)
        this.counts.addCoverage(
          rover,
          this.#roverLayouts[rover.start * size + (rover.line % size)]!,
        );
  }

  #joinLanes(before: number, after: number): void {
    const { width } = subsetCountPool;
    for (let lane = 0, back = this.size - 1; back >= 0; lane++, back--) {
      subsetCountPool.addJoined(
        before + (lane + 1) * width,
        before + lane * width,
        this.#plain[lane]!,
      );
      subsetCountPool.addJoined(
        after + back * width,
        after + (back + 1) * width,
        this.#plain[back]!,
      );
    }
  }

  #roveFrom(start: number, fixed: Slot | undefined): void {
    const { width } = subsetCountPool;
    const end = start + this.#roverLength;
    const before = this.#before + start * width;
    const after = this.#after + end * width;
    subsetCountPool.clear(this.#outside, 1);
    subsetCountPool.addJoined(this.#outside, before, after);
    if (subsetCountPool.isZero(this.#outside)) return;

    let inside = this.#inside;
    if (fixed && (end <= fixed.start || start >= fixed.start + fixed.cells.length)) {
      inside = this.#aloneInside + start * width;
      subsetCountPool.add(this.#aloneOutside + start * width, this.#outside);
    } else {
      subsetCountPool.clear(inside, 1);
      const clashingLine = fixed ? fixed.line : -1;
      for (const rover of this.#rovers[start]!)
        if (rover.line !== clashingLine) this.#rove(rover, inside, this.#outside);
    }
    subsetCountPool.addJoined(this.#roverBefore + end * width, before, inside);
    subsetCountPool.addJoined(this.#roverAfter + start * width, inside, after);
  }

  /** Adds the ways in the lanes that `rover` spans to `inside`, and tells them the ways `outside`. */
  #rove(rover: Slot, inside: number, outside: number): void {
    const { width } = subsetCountPool;
    const spanned = this.#spanned;
    const soFar = this.#spannedSoFar;
    const last = this.#roverLength - 1;
    const point = rover.line % this.size;
    subsetCountPool.clear(this.#steps, 2 * last - 1);
    let scratch = this.#steps - width;

    for (let step = 0, lane = rover.start; step <= last; step++, lane++) {
      spanned[step] = this.lanes.waysOf(lane, this.#crossedAt[lane]!, point);
      soFar[step] = step === 0 ? spanned[0]! : (scratch += width);
      if (step > 0) subsetCountPool.addJoined(scratch, soFar[step - 1]!, spanned[step]!);
    }
    const weight = this.weightOf(rover);
    subsetCountPool.add(inside, soFar[last]!, weight);
    const layouts = subsetCountPool.shareAll(soFar[last]!, outside) * weight;
    if (layouts === 0) return;
    this.#roverLayouts[rover.start * this.size + point]! += layouts;

    let beyond = outside;
    if (weight !== 1) {
      beyond = this.#weighted;
      subsetCountPool.clear(beyond, 1);
      subsetCountPool.add(beyond, outside, weight);
    }
    if (last === 0) subsetCountPool.add(spanned[0]! + width, beyond);
    for (let step = last; step > 0; step--) {
      subsetCountPool.addJoined(spanned[step]! + width, soFar[step - 1]!, beyond);
      const wider = step === 1 ? spanned[0]! + width : (scratch += width);
      subsetCountPool.addJoined(wider, spanned[step]!, beyond);
      beyond = wider;
    }
  }
}
