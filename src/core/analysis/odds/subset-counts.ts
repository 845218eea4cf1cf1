/** The sets of three ships. */
const BLOCK = 8;

/** Enough for the largest board, with two vectors for every run and every way to cross a lane. */
const CAPACITY = 1 << 17;
/** Masking leaves a block's offset as it is, but spares the compiler its checks of range and overflow. */
const BLOCK_OFFSETS = CAPACITY - BLOCK;
/** A constant, so that the compiler knows its address and length. */
const entries = new Float64Array(CAPACITY);

/**
 * A "ways" vector describes a region of the board. Its entry for a set of ships, taken as bits,
 * is the number of ways to put just those ships there. For speed all vectors live in one pool and
 * are passed as offsets.
 */
class SubsetCountPool {
  /** Entries in a vector: one for each set of ships, but never fewer than one block. */
  width = BLOCK;
  /** The set of all the ships. */
  everyShip = 0;
  readonly entries = entries;
  #used = 0;

  /** Drops every vector, and makes the next ones for so many ships. */
  reset(ships: number): void {
    entries.fill(0, 0, this.#used);
    this.#used = 0;
    this.width = Math.max(BLOCK, 1 << ships);
    this.everyShip = (1 << ships) - 1;
  }

  /** The first of `count` vectors of zeros, `width` apart. */
  allocate(count: number): number {
    const first = this.#used;
    this.#used += count * this.width;
    return first;
  }

  clear(first: number, count: number): void {
    const end = first + count * this.width;
    for (let at = first; at < end; at += BLOCK) clearBlock(at);
  }

  add(sum: number, term: number, times = 1): void {
    for (let set = 0; set < this.width; set += BLOCK) addBlock(sum + set, term + set, times);
  }

  isZero(vector: number): boolean {
    for (let set = 0; set < this.width; set++) if (entries[vector + set]) return false;
    return true;
  }

  /** The ways to share all the ships between two separate regions. */
  shareAll(left: number, right: number): number {
    const { everyShip } = this;
    let total = 0;
    for (let set = 0; set <= everyShip; set++)
      total += entries[left + set]! * entries[right + everyShip - set]!;
    return total;
  }

  /** Adds to `sum` the ways for two separate regions taken together: a subset convolution. */
  addJoined(sum: number, left: number, right: number): void {
    if (this.width === BLOCK) joinBlocks(sum, left, right);
    else
      for (let set = 0; set < this.width; set += BLOCK)
        for (let part = set; ; part = (part - BLOCK) & set) {
          joinBlocks(sum + set, left + part, right + set - part);
          if (part === 0) break;
        }
  }
}

export const subsetCountPool = new SubsetCountPool();

// Nearly all of a count is spent in these, so their loops are written out.

function clearBlock(at: number): void {
  at &= BLOCK_OFFSETS;
  entries[at] = entries[at + 1] = entries[at + 2] = entries[at + 3] = 0;
  entries[at + 4] = entries[at + 5] = entries[at + 6] = entries[at + 7] = 0;
}

function addBlock(sum: number, term: number, times: number): void {
  sum &= BLOCK_OFFSETS;
  term &= BLOCK_OFFSETS;
  entries[sum]! += entries[term]! * times;
  entries[sum + 1]! += entries[term + 1]! * times;
  entries[sum + 2]! += entries[term + 2]! * times;
  entries[sum + 3]! += entries[term + 3]! * times;
  entries[sum + 4]! += entries[term + 4]! * times;
  entries[sum + 5]! += entries[term + 5]! * times;
  entries[sum + 6]! += entries[term + 6]! * times;
  entries[sum + 7]! += entries[term + 7]! * times;
}

function joinBlocks(sum: number, left: number, right: number): void {
  sum &= BLOCK_OFFSETS;
  left &= BLOCK_OFFSETS;
  right &= BLOCK_OFFSETS;
  const l0 = entries[left]!;
  const l1 = entries[left + 1]!;
  const l2 = entries[left + 2]!;
  const l3 = entries[left + 3]!;
  const l4 = entries[left + 4]!;
  const l5 = entries[left + 5]!;
  const l6 = entries[left + 6]!;
  const l7 = entries[left + 7]!;
  const r0 = entries[right]!;
  const r1 = entries[right + 1]!;
  const r2 = entries[right + 2]!;
  const r3 = entries[right + 3]!;
  const r4 = entries[right + 4]!;
  const r5 = entries[right + 5]!;
  const r6 = entries[right + 6]!;
  const r7 = entries[right + 7]!;
  entries[sum]! += l0 * r0;
  entries[sum + 1]! += l0 * r1 + l1 * r0;
  entries[sum + 2]! += l0 * r2 + l2 * r0;
  entries[sum + 3]! += l0 * r3 + l1 * r2 + l2 * r1 + l3 * r0;
  entries[sum + 4]! += l0 * r4 + l4 * r0;
  entries[sum + 5]! += l0 * r5 + l1 * r4 + l4 * r1 + l5 * r0;
  entries[sum + 6]! += l0 * r6 + l2 * r4 + l4 * r2 + l6 * r0;
  entries[sum + 7]! +=
    l0 * r7 + l1 * r6 + l2 * r5 + l3 * r4 + l4 * r3 + l5 * r2 + l6 * r1 + l7 * r0;
}
