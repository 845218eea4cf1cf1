import type { Position } from '../../analysis/odds/position';
import type { Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';

/** Every layout that may be the enemy's, and how likely each is beside the others. */
export interface Candidates {
  /** Layout after layout, the cells of each ship afloat in turn. */
  readonly cells: Uint8Array;
  readonly weights: Float64Array;
}

/** A ship afloat: where its cells come within a layout, and codes for what it can answer. */
interface ShipSpan {
  readonly from: number;
  readonly to: number;
  readonly hit: number;
  readonly sunk: number;
}

/** What is known of a group of layouts. It stays true as layouts are taken out. */
class Group {
  weight = 0;
  /** The sum of its layouts' tags, which names it, as different shots often lead to one group. */
  tag = 0;
  /** The weight of its layouts on each cell not yet fired at. */
  readonly heat: Float64Array;
  /** The first `liveCount` are the cells that may have any heat. */
  readonly live: Uint8Array;
  liveCount = 0;

  constructor(cells: number) {
    this.heat = new Float64Array(cells);
    this.live = new Uint8Array(cells);
  }

  likeliest(): Cell {
    const { heat, live } = this;
    let target = -1;
    let best = 0;
    for (let index = this.liveCount - 1; index >= 0; index--) {
      const cell = live[index]!;
      const weight = heat[cell]!;
      if (weight > best) {
        best = weight;
        target = cell;
      } else if (weight === 0) live[index] = live[--this.liveCount]!;
    }
    return target;
  }

  clear(): void {
    while (this.liveCount > 0) this.heat[this.live[--this.liveCount]!] = 0;
    this.weight = this.tag = 0;
  }
}

/** Smaller groups are quicker to play again than to look up. */
const LEAST_REMEMBERED = 8;

/**
 * Plays a game to its end in all layouts at once, always firing at the likeliest cell. Layouts
 * that have given the same answers get the same next shot, so they travel as a group: a stretch
 * of one array, which each shot splits by its answer. The weights must be whole, so that sums are exact.
 */
export class Playout {
  readonly #cells: Uint8Array;
  readonly #weights: Float64Array;
  readonly #stride: number;
  readonly #spans: ShipSpan[] = [];
  /** By cell and then layout, the number of the span there, counted from 1. */
  readonly #spanAt: Uint8Array;
  readonly #order: Int32Array;
  readonly #tags: Int32Array;
  readonly #answers: Uint8Array;
  readonly #fired: Uint8Array;
  /** One for each hit so far. A miss shrinks a group, and a hit starts new ones. */
  readonly #groups: Group[];
  readonly #known = new Map<number, number>();

  constructor(
    { size, namesHits }: Rules,
    { afloat, hits }: Position,
    { cells, weights }: Candidates,
  ) {
    let stride = 0;
    for (const { name, length } of afloat) {
      const kind = afloat.findIndex((ship) => ship.name === name);
      const [hit, sunk] = [namesHits ? 2 * kind : 0, 2 * kind + 1];
      this.#spans.push({ from: stride, to: (stride += length), hit, sunk });
    }
    const count = weights.length;
    this.#cells = cells;
    this.#weights = weights;
    this.#stride = stride;
    this.#spanAt = new Uint8Array(size * size * count);
    this.#order = new Int32Array(count);
    this.#tags = new Int32Array(count);
    this.#answers = new Uint8Array(count);
    for (let layout = 0; layout < count; layout++) {
      this.#order[layout] = layout;
      this.#tags[layout] = scramble(layout + 1);
      for (let span = 0; span < afloat.length; span++)
        for (let at = this.#spans[span]!.from; at < this.#spans[span]!.to; at++)
          this.#spanAt[cells[layout * stride + at]! * count + layout] = span + 1;
    }
    this.#fired = new Uint8Array(size * size);
    for (const cell of hits) this.#fired[cell] = 1;
    this.#groups = Array.from({ length: stride + 1 }, () => new Group(size * size));
  }

  /** The misses to come if `cell` is fired at first, summed over the layouts by weight. */
  missesAfter(cell: Cell): number {
    const group = this.#gather(0, this.#order.length, 0);
    return this.#fire(group, 0, this.#order.length, 0, cell);
  }

  #gather(from: number, to: number, depth: number): Group {
    const cells = this.#cells;
    const fired = this.#fired;
    const stride = this.#stride;
    const group = this.#groups[depth]!;
    const { heat, live } = group;
    group.clear();
    for (let index = from; index < to; index++) {
      const layout = this.#order[index]!;
      const weight = this.#weights[layout]!;
      group.weight += weight;
      group.tag = (group.tag + this.#tags[layout]!) | 0;
      for (let at = layout * stride, end = at + stride; at < end; at++) {
        const cell = cells[at]!;
        if (fired[cell]) continue;
        if (heat[cell] === 0) live[group.liveCount++] = cell;
        heat[cell]! += weight;
      }
    }
    return group;
  }

  #play(group: Group, from: number, to: number, depth: number): number {
    if (to - from < 2) return 0;
    const name = to - from >= LEAST_REMEMBERED ? group.tag >> 1 : undefined;
    const known = name === undefined ? undefined : this.#known.get(name);
    if (known !== undefined) return known;
    const target = group.likeliest();
    if (target < 0) return 0;
    const misses = this.#fire(group, from, to, depth, target);
    if (name !== undefined) this.#known.set(name, misses);
    return misses;
  }

  /** Moves the layouts that `target` hits to the end of the stretch, and plays both parts on. */
  #fire(group: Group, from: number, to: number, depth: number, target: Cell): number {
    const order = this.#order;
    const cells = this.#cells;
    const fired = this.#fired;
    const stride = this.#stride;
    const spanAt = this.#spanAt;
    const { heat } = group;
    const column = target * order.length;
    let split = to;
    fired[target] = 1;
    heat[target] = 0;
    for (let index = to - 1; index >= from; index--) {
      const layout = order[index]!;
      const span = spanAt[column + layout]!;
      if (span === 0) continue;
      order[index] = order[--split]!;
      order[split] = layout;
      const weight = this.#weights[layout]!;
      group.weight -= weight;
      group.tag = (group.tag - this.#tags[layout]!) | 0;
      for (let at = layout * stride, end = at + stride; at < end; at++)
        if (!fired[cells[at]!]) heat[cells[at]!]! -= weight;
      this.#answers[layout] = this.#answerOf(layout, this.#spans[span - 1]!);
    }
    const misses =
      group.weight + this.#playHits(split, to, depth + 1) + this.#play(group, from, split, depth);
    fired[target] = 0;
    return misses;
  }

  #answerOf(layout: number, { from, to, hit, sunk }: ShipSpan): number {
    const first = layout * this.#stride;
    for (let at = from; at < to; at++) if (!this.#fired[this.#cells[first + at]!]) return hit;
    return sunk;
  }

  /** Splits the layouts that were hit by their answers, and plays each group on. */
  #playHits(from: number, to: number, depth: number): number {
    const order = this.#order;
    let misses = 0;
    for (let start = from, end = from; start < to; start = end) {
      const answer = this.#answers[order[start]!];
      for (let index = start; index < to; index++) {
        const layout = order[index]!;
        if (this.#answers[layout] !== answer) continue;
        order[index] = order[end]!;
        order[end++] = layout;
      }
      if (end - start > 1) misses += this.#play(this.#gather(start, end, depth), start, end, depth);
    }
    return misses;
  }
}

/** Turns a counter into well-spread bits. */
function scramble(counter: number): number {
  let bits = Math.imul(counter, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
