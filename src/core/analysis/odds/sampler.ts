import type { Random } from '../../random';
import { WEIGHT_PER_HIT } from './layout-builder';
import { LayoutCounts } from './layout-counts';
import type { Position } from './position';
import { SlotTable, type Group } from './slot-table';

/** A ship's rolls advance by an irrational step, which spreads a batch more evenly than chance. */
const STEPS = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].map((prime) => Math.sqrt(prime) % 1);

/** The appeal of a slot that no layout has used yet, where that of one in them all is 1. */
const LEAST_APPEAL = 0.01;

/**
 * Importance sampling, like `sampleLayouts`, whose draws the opponents' replies depend on. This is
 * free to be far more exact for the time. It works on sets of bits, learns which slots explain the
 * hits, and credits an unhit ship to every slot that the rest of its layout leaves it.
 */
export class LayoutSampler {
  readonly #table: SlotTable;
  readonly #appeal: Float64Array;
  /** By slot, the layouts that use it: in this batch, and in all so far. */
  readonly #used: Float64Array;
  readonly #everUsed: Float64Array;
  #everLayouts = 0;

  // The draw in hand.
  readonly #rolls = new Float64Array(STEPS.length);
  readonly #placed = new Int32Array(STEPS.length);
  #ships = 0;
  readonly #unplaced: Int32Array;
  readonly #covered: Uint8Array;
  /** For each number of ships placed, `words` apart, the slots still free. */
  readonly #free: Int32Array;
  readonly #room: Int32Array;

  constructor(
    private readonly position: Position,
    private readonly random: Random,
  ) {
    const { words, groups, slots, everySlot } = (this.#table = new SlotTable(position));
    this.#appeal = new Float64Array(32 * words);
    slots.forEach(({ cells }, number) => {
      const damage = cells.filter((cell) => position.hits.includes(cell)).length;
      this.#appeal[number] = WEIGHT_PER_HIT ** damage;
    });
    this.#used = new Float64Array(32 * words);
    this.#everUsed = new Float64Array(32 * words);
    this.#unplaced = new Int32Array(groups.length);
    this.#covered = new Uint8Array(position.size ** 2);
    this.#free = new Int32Array((STEPS.length + 1) * words);
    this.#free.set(everySlot);
    this.#room = new Int32Array(words);
  }

  /** An estimate, without bias, from so many draws. */
  batch(draws: number): LayoutCounts {
    const rolls = this.#rolls;
    const counts = new LayoutCounts(this.position.size);
    for (let ship = 0; ship < rolls.length; ship++) rolls[ship] = this.random.fraction();
    this.#used.fill(0);
    for (let draw = 0; draw < draws; draw++) {
      for (let ship = 0; ship < rolls.length; ship++) {
        const roll = rolls[ship]! + STEPS[ship]!;
        rolls[ship] = roll - Math.floor(roll);
      }
      counts.layouts += this.#draw(1 / draws);
    }

    this.#everLayouts += counts.layouts;
    for (const cell of this.#table.wreckage) counts.covering[cell] = counts.layouts;
    if (counts.layouts > 0)
      this.#table.slots.forEach((slot, number) => {
        counts.addCoverage(slot, this.#used[number]!);
        const share = (this.#everUsed[number]! += this.#used[number]!) / this.#everLayouts;
        this.#appeal[number] = share + LEAST_APPEAL;
      });
    return counts;
  }

  /** Draws a layout and credits its slots. Returns its weight, which is 0 at a dead end. */
  #draw(scale: number): number {
    const { groups, constraints } = this.#table;
    this.#ships = 0;
    for (let group = 0; group < groups.length; group++)
      this.#unplaced[group] = groups[group]!.ships;
    for (const { cell } of constraints) if (cell !== null) this.#covered[cell] = 0;

    let weight = scale;
    for (const { cell, candidates } of constraints)
      if (cell === null || !this.#covered[cell]) {
        weight *= this.#placeOneOf(candidates);
        if (weight === 0) return 0;
      }
    const damaged = this.#ships;
    for (let group = 0; group < groups.length; group++)
      for (let left = this.#unplaced[group]!; left > 0; left--) {
        weight *= this.#placeAnywhere(groups[group]!);
        if (weight === 0) return 0;
      }

    for (let ship = 0; ship < damaged; ship++) this.#used[this.#placed[ship]!]! += weight;
    for (let ship = damaged; ship < this.#ships; ship++) this.#spread(ship, weight);
    return weight;
  }

  /** Returns one over the chance of the choice, as does `#placeAnywhere`, or 0 if there is none. */
  #placeOneOf(candidates: readonly number[]): number {
    let total = 0;
    for (const number of candidates) total += this.#appealOf(number);
    let left = this.#rolls[this.#ships]! * total;
    for (const number of candidates) {
      left -= this.#appealOf(number);
      if (left >= 0) continue;
      for (const cell of this.#table.slots[number]!.cells) this.#covered[cell] = 1;
      this.#place(number, 0);
      // Any of the group's ships could be the one.
      return (this.#unplaced[this.#table.groupOf[number]!]!-- * total) / this.#appeal[number]!;
    }
    return 0;
  }

  #appealOf(number: number): number {
    const isFree = this.#free[this.#ships * this.#table.words + (number >> 5)]! & (1 << number);
    return isFree && this.#unplaced[this.#table.groupOf[number]!] ? this.#appeal[number]! : 0;
  }

  #placeAnywhere({ firstWord, endWord }: Group): number {
    const free = this.#free;
    const here = this.#ships * this.#table.words;
    let count = 0;
    for (let word = firstWord; word < endWord; word++) count += bitsIn(free[here + word]!);
    if (count === 0) return 0;
    let skip = (this.#rolls[this.#ships]! * count) | 0;
    let word = firstWord;
    for (let bits; skip >= (bits = bitsIn(free[here + word]!)); word++) skip -= bits;
    let bits = free[here + word]!;
    for (; skip > 0; skip--) bits &= bits - 1;
    // The groups before this one are all placed.
    this.#place(32 * word + lowestBit(bits), firstWord);
    return count;
  }

  #place(number: number, fromWord: number): void {
    const { leftFree, words } = this.#table;
    const free = this.#free;
    const here = this.#ships * words;
    const row = number * words;
    for (let word = fromWord; word < words; word++)
      free[here + words + word] = free[here + word]! & leftFree[row + word]!;
    this.#placed[this.#ships++] = number;
  }

  /** With the others where they are, an unhit ship is as likely in any slot that they leave it. */
  #spread(ship: number, weight: number): void {
    const { leftFree, words, groups, groupOf } = this.#table;
    const free = this.#free;
    const placed = this.#placed;
    const used = this.#used;
    const here = ship * words;
    const { firstWord, endWord } = groups[groupOf[placed[ship]!]!]!;
    const room = this.#room;
    let count = 0;
    for (let word = firstWord, ships = this.#ships; word < endWord; word++) {
      let bits = free[here + word]!;
      for (let later = ship + 1; later < ships; later++)
        bits &= leftFree[placed[later]! * words + word]!;
      count += bitsIn((room[word] = bits));
    }
    const share = weight / count;
    for (let word = firstWord; word < endWord; word++)
      for (let bits = room[word]!; bits; bits &= bits - 1)
        used[32 * word + lowestBit(bits)]! += share;
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Counts by pairs, then fours, then bytes: these words are too full for `countBits`. */
function bitsIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
