// A position laid out in flat arrays, so that hundreds of aims can be measured against it quickly.
import { allCells, offset, type Cell } from '../../rules/grid';
import { memoize } from '../../memoize';
import { hittingSetOf } from '../hitting-set';
import { coverOf, type SlotChance } from './slot-odds';

export const [UNFOUND, CONTACT, DAMAGED] = [0, 1, 2];
const CLUE_CODES = { none: UNFOUND, contact: CONTACT, hit: DAMAGED };

/** A ship less likely than this to be unfound does not count as the shortest. */
const LEAST_UNFOUND = 0.05;

/** One outcome's part of an entropy, in nats. */
export const surprise = (chance: number): number =>
  chance > 0 && chance < 1 ? -chance * Math.log(chance) : 0;

export const entropyOf = (chance: number): number => surprise(chance) + surprise(1 - chance);

/** How hard a ship is to find, from 0 to 1. */
export const smallnessOf = (length: number): number => Math.min(1, 4 / (length * length));

const neighbourhoods = memoize((size: number) => {
  const at = (cell: Cell, steps: readonly (readonly [number, number])[]): Cell[] =>
    steps.flatMap(([down, right]) =>
      [1, -1].flatMap((sign) => offset(size, cell, sign * down, sign * right) ?? []),
    );
  return allCells(size).map((cell) => ({
    // prettier-ignore
    sides: at(cell, [[0, 1], [1, 0]]),
    // prettier-ignore
    corners: at(cell, [[1, 1], [1, -1]]),
  }));
}, 4);

/** The fewest cells that an unfound ship of this length cannot slip through, and each cell's part in them. */
function searchPattern(
  size: number,
  slots: readonly SlotChance[],
  length: number,
): { cells: number; worths: Float64Array } {
  // No pattern finds a one-cell ship.
  if (length < 2) return { cells: 0, worths: new Float64Array(size * size) };
  const hunted = slots.filter(({ clue, unhit }) => clue === 'none' && unhit.length === length);
  const shares = hittingSetOf(
    size,
    length,
    hunted.map(({ slot }) => slot),
  );
  return {
    cells: shares.reduce((sum, share) => sum + share),
    worths: coverOf(size, hunted).map((cover, cell) => 4 * cover * (shares[cell]! - 1 / length)),
  };
}

export class Survey {
  // By slot.
  readonly chance: number[] = [];
  readonly clue: number[] = [];
  readonly length: number[] = [];
  readonly unhit: number[] = [];
  readonly smallness: number[] = [];
  /** How poor a place to look its best cell is, and its surroundings. If unfound, times its smallness. */
  readonly isolation: number[] = [];
  readonly remoteness: number[] = [];

  /** The slots through a cell are those in `through` from `starts[cell]` up to the next start. */
  readonly starts: Int32Array;
  readonly through: number[];

  // By cell.
  readonly entropy: number[] = [];
  readonly damagedCover: Float64Array;
  /** Its worth to the search, times how many cells at its sides, and at its corners, need no search. */
  readonly besideSearched: number[] = [];
  readonly diagonalToSearched: number[] = [];
  /** Its worth to the search for the shortest ship: above 0 if it is on the best pattern, else below. */
  readonly onPattern: Float64Array;

  /** How many ships are expected to be unfound, and the length of the shortest. */
  readonly unfound: number;
  readonly shortest: number;
  /** The cells in that pattern, times the ships that it is for. */
  readonly patternSize: number;
  /** The most that one cell, and one block of nine, is worth to the search. */
  readonly bestCell: number;
  readonly bestBlock: number;

  constructor(
    size: number,
    slots: readonly SlotChance[],
    readonly chances: ArrayLike<number>,
  ) {
    const cells = size * size;
    const unfoundByLength = new Array<number>(size + 1).fill(0);
    const search = new Float64Array(cells);
    const starts = (this.starts = new Int32Array(cells + 1));
    for (const { clue, unhit, chance } of slots) {
      for (const cell of unhit) starts[cell]!++;
      if (clue !== 'none') continue;
      unfoundByLength[unhit.length]! += chance;
      const worth = chance * smallnessOf(unhit.length);
      for (const cell of unhit) search[cell]! += worth;
    }
    for (let cell = 1; cell <= cells; cell++) starts[cell]! += starts[cell - 1]!;
    this.through = new Array<number>(starts[cells]!).fill(0);
    this.unfound = unfoundByLength.reduce((sum, ships) => sum + ships);
    this.shortest = unfoundByLength.findIndex((ships) => ships >= LEAST_UNFOUND);
    this.damagedCover = coverOf(
      size,
      slots.filter(({ clue }) => clue === 'hit'),
    );

    const foundCover = coverOf(
      size,
      slots.filter(({ clue }) => clue !== 'none'),
    );
    const bestFound = Math.max(...foundCover);

    const pattern = searchPattern(size, slots, this.shortest);
    this.onPattern = pattern.worths;
    this.patternSize = pattern.cells * (unfoundByLength[this.shortest] ?? 0);

    const blocks = neighbourhoods(size).map(({ sides, corners }, cell) => {
      let block = search[cell]!;
      let beside = 4;
      let diagonal = 4;
      for (const other of sides) {
        block += search[other]!;
        if (search[other]! > 0) beside--;
      }
      for (const other of corners) {
        block += search[other]!;
        if (search[other]! > 0) diagonal--;
      }
      this.entropy.push(entropyOf(chances[cell]!));
      this.besideSearched.push(search[cell]! * beside);
      this.diagonalToSearched.push(search[cell]! * diagonal);
      return block;
    });
    this.bestCell = search.reduce((most, worth) => Math.max(most, worth));
    this.bestBlock = Math.max(...blocks);

    slots.forEach(({ slot, clue, unhit, chance }, index) => {
      let cellWorth = 0;
      let blockWorth = 0;
      const worths = clue === 'none' ? search : foundCover;
      for (const cell of unhit) {
        this.through[--starts[cell]!] = index;
        cellWorth = Math.max(cellWorth, worths[cell]!);
        blockWorth = Math.max(blockWorth, blocks[cell]!);
      }
      const smallness = smallnessOf(slot.cells.length);
      this.chance.push(chance);
      this.clue.push(CLUE_CODES[clue]);
      this.length.push(slot.cells.length);
      this.unhit.push(unhit.length);
      this.smallness.push(smallness);
      this.isolation.push(
        clue === 'none' ? smallness * (1 - cellWorth / this.bestCell) : 1 - cellWorth / bestFound,
      );
      this.remoteness.push(smallness * (1 - blockWorth / (this.bestBlock || 1)));
    });
  }
}
