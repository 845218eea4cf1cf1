import type { Random } from '../../random';
import type { Slot } from '../../rules/slots';
import { LayoutCounts } from './layout-counts';
import type { Position, SlotWeight } from './position';
import { SlotTable, type Contact, type Group } from './slot-table';

/** A Kronecker sequence: each ship's roll advances by an irrational step, which is more even than chance. */
const STEPS = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].map((prime) => Math.sqrt(prime) % 1);

/** The proposal weight of a slot that no layout has used yet, where that of one in them all is 1. */
const MIN_PROPOSAL = 0.01;

/** A slot that explains one more hit is in roughly this many times more layouts. */
export const WEIGHT_PER_HIT = 6;
/** Drawing a ship and using it take about as long as looking at this many slots. */
const WORK_PER_SHIP = 48;

/**
 * Sequential importance sampling. It places the wrecks, then a ship over each hit and contact still
 * uncovered, then the rest, and weights each layout by one over the chance of drawing it.
 */
export class LayoutSampler {
  readonly #table: SlotTable;
  readonly #proposal: Float64Array;
  /** By slot, the layouts that use it: in this batch, and in all so far. */
  readonly #used: Float64Array;
  readonly #everUsed: Float64Array;
  #everLayouts = 0;

  // The draw in hand.
  readonly #rolls = new Float64Array(STEPS.length);
  readonly #placed = new Int32Array(STEPS.length);
  #ships = 0;
  /** How many of them, from the first, cover hits or contacts. */
  #damaged = 0;
  readonly #unplaced: Int32Array;
  readonly #covered: Uint8Array;
  /** For each number of ships placed, `words` apart, the slots still free. */
  readonly #free: Int32Array;
  readonly #alternatives: Int32Array;

  /** `proposalWeightOf` steers the draws towards some slots. The weights undo it, so it changes only the error. */
  constructor(
    private readonly position: Position,
    private readonly random: Random,
    private readonly proposalWeightOf?: SlotWeight,
  ) {
    const { words, groups, slots, everySlot } = (this.#table = new SlotTable(position));
    this.#proposal = new Float64Array(32 * words);
    slots.forEach((slot, number) => {
      const damage = slot.cells.filter((cell) => position.hits.includes(cell)).length;
      this.#proposal[number] = (proposalWeightOf?.(slot) ?? 1) * WEIGHT_PER_HIT ** damage;
    });
    this.#used = new Float64Array(32 * words);
    this.#everUsed = new Float64Array(32 * words);
    this.#unplaced = new Int32Array(groups.length);
    this.#covered = new Uint8Array(position.size ** 2);
    this.#free = new Int32Array((STEPS.length + 1) * words);
    this.#free.set(everySlot);
    this.#alternatives = new Int32Array(words);
  }

  /**
   * Shows `visit` random layouts that fit, their ships in no order, in an array that is reused.
   * Returns the number of draws, dead ends included: a sum of weights divided by that estimates a
   * number of layouts, without bias. `budget` is counted in slots looked at.
   */
  sample(budget: number, visit: (layout: readonly Slot[], weight: number) => void): number {
    const { slots, wrecks } = this.#table;
    const layout = [...wrecks];
    let draws = 0;
    this.#shiftRolls();
    for (let work = 0; work < budget; draws++) {
      const weight = this.#draw(1);
      work += WORK_PER_SHIP * Math.max(1, this.#ships);
      if (weight === 0) continue;
      for (let ship = 0; ship < this.#ships; ship++)
        layout[wrecks.length + ship] = slots[this.#placed[ship]!]!;
      visit(layout, weight);
    }
    return draws;
  }

  /**
   * Counts equally likely layouts from so many draws, without bias and far more exactly than their
   * list would: it is Rao-Blackwellised, and each batch adapts the proposal for the next.
   */
  batch(draws: number): LayoutCounts {
    const counts = new LayoutCounts(this.position.size);
    this.#shiftRolls();
    this.#used.fill(0);
    for (let draw = 0; draw < draws; draw++) {
      const weight = this.#draw(1 / draws);
      if (weight === 0) continue;
      counts.layouts += weight;
      for (let ship = 0; ship < this.#ships; ship++)
        if (ship < this.#damaged) this.#used[this.#placed[ship]!]! += weight;
        else this.#averageOver(ship, weight);
    }

    this.#everLayouts += counts.layouts;
    for (const wreck of this.#table.wrecks) counts.addCoverage(wreck, counts.layouts);
    if (counts.layouts > 0)
      this.#table.slots.forEach((slot, number) => {
        counts.addCoverage(slot, this.#used[number]!);
        const share = (this.#everUsed[number]! += this.#used[number]!) / this.#everLayouts;
        this.#proposal[number] = share + MIN_PROPOSAL;
      });
    return counts;
  }

  #shiftRolls(): void {
    for (let ship = 0; ship < STEPS.length; ship++) this.#rolls[ship] = this.random.fraction();
  }

  /** Draws a layout into `#placed`. Returns its weight, which is 0 at a dead end. */
  #draw(scale: number): number {
    const { groups, constraints, contacts } = this.#table;
    const rolls = this.#rolls;
    for (let ship = 0; ship < rolls.length; ship++) {
      const roll = rolls[ship]! + STEPS[ship]!;
      rolls[ship] = roll - Math.floor(roll);
    }
    this.#ships = 0;
    for (let group = 0; group < groups.length; group++)
      this.#unplaced[group] = groups[group]!.ships;
    for (const { cell } of constraints) if (cell !== null) this.#covered[cell] = 0;
    for (const { cells } of contacts) for (const cell of cells) this.#covered[cell] = 0;

    let weight = scale;
    for (const { cell, candidates } of constraints)
      if (cell === null || !this.#covered[cell]) {
        weight *= this.#placeOneOf(candidates);
        if (weight === 0) return 0;
      }
    for (const contact of contacts) {
      weight *= this.#explain(contact);
      if (weight === 0) return 0;
    }
    this.#damaged = this.#ships;
    for (let group = 0; group < groups.length; group++)
      for (let left = this.#unplaced[group]!; left > 0; left--) {
        weight *= this.proposalWeightOf
          ? this.#placeByProposal(groups[group]!)
          : this.#placeAnywhere(groups[group]!);
        if (weight === 0) return 0;
      }

    return weight;
  }

  /** Returns one over the chance of the choice, as do the other `#place…` methods, or 0 if there is none. */
  #placeOneOf(candidates: readonly number[]): number {
    let total = 0;
    for (const number of candidates) total += this.#freeWeightOf(number);
    let left = this.#rolls[this.#ships]! * total;
    for (const number of candidates) {
      left -= this.#freeWeightOf(number);
      if (left >= 0) continue;
      for (const cell of this.#table.slots[number]!.cells) this.#covered[cell] = 1;
      this.#place(number, 0);
      // Any of the group's ships could be the one.
      return (this.#unplaced[this.#table.groupOf[number]!]!-- * total) / this.#proposal[number]!;
    }
    return 0;
  }

  /** Several ships may lie in one contact. The one drawn here is that on its first ship cell. */
  #explain({ cells, candidates }: Contact): number {
    for (const cell of cells) if (this.#covered[cell]) return 1;
    const weight = this.#placeOneOf(candidates);
    const { covering, words } = this.#table;
    for (const cell of cells) {
      if (this.#covered[cell] || weight === 0) break;
      for (let word = 0; word < words; word++)
        this.#free[this.#ships * words + word]! &= ~covering[cell * words + word]!;
    }
    return weight;
  }

  #freeWeightOf(number: number): number {
    const isFree = this.#free[this.#ships * this.#table.words + (number >> 5)]! & (1 << number);
    return isFree && this.#unplaced[this.#table.groupOf[number]!] ? this.#proposal[number]! : 0;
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

  #placeByProposal({ firstWord, endWord }: Group): number {
    const free = this.#free;
    const proposal = this.#proposal;
    const here = this.#ships * this.#table.words;
    let total = 0;
    for (let word = firstWord; word < endWord; word++)
      for (let bits = free[here + word]!; bits; bits &= bits - 1)
        total += proposal[32 * word + lowestBit(bits)]!;

    let left = this.#rolls[this.#ships]! * total;
    for (let word = firstWord; word < endWord; word++)
      for (let bits = free[here + word]!; bits; bits &= bits - 1) {
        const number = 32 * word + lowestBit(bits);
        if ((left -= proposal[number]!) >= 0) continue;
        this.#place(number, firstWord);
        return total / proposal[number]!;
      }
    return 0;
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
  #averageOver(ship: number, weight: number): void {
    const { leftFree, words, groups, groupOf } = this.#table;
    const free = this.#free;
    const placed = this.#placed;
    const used = this.#used;
    const here = ship * words;
    const { firstWord, endWord } = groups[groupOf[placed[ship]!]!]!;
    const alternatives = this.#alternatives;
    let count = 0;
    for (let word = firstWord, ships = this.#ships; word < endWord; word++) {
      let bits = free[here + word]!;
      for (let later = ship + 1; later < ships; later++)
        bits &= leftFree[placed[later]! * words + word]!;
      count += bitsIn((alternatives[word] = bits));
    }
    const share = weight / count;
    for (let word = firstWord; word < endWord; word++)
      for (let bits = alternatives[word]!; bits; bits &= bits - 1)
        used[32 * word + lowestBit(bits)]! += share;
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Population count: by pairs, then fours, then bytes. */
function bitsIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
