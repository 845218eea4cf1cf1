// The chance of a ship in each slot. The odds give only cells, and cannot tell finding a ship from hitting it twice.
import type { Cell } from '../../rules/grid';
import { cellsBlockedBy, linesOf, type Slot } from '../../rules/slots';
import { sumOf } from '../../sums';
import { kindsOf, type Position } from '../odds/position';

export interface SlotChance {
  readonly slot: Slot;
  /** What points to a ship here. A ship that nothing points to is unfound. */
  readonly clue: 'none' | 'contact' | 'hit';
  readonly unhit: readonly Cell[];
  /** Twins share their slots, so this is strictly a number of ships expected. */
  chance: number;
}

export interface SlotOdds {
  readonly slots: readonly SlotChance[];
  /** Roughly how many layouts fit. */
  readonly layouts: number;
}

/** Each clue doubles the work. Any beyond these are left to `fittedToCells`. */
const MOST_CLUES = 12;
const FITTING_ROUNDS = 12;
/** The estimate may wrongly call a cell taken, so no slot is ruled out by that. */
const LEAST_ROOM = 0.02;
/** Parallel ships clash in several cells at once, so a cell's cover overstates the clashes. */
const CLASH_SHARE = 0.7;

/** An estimate that explains every hit and contact, but lets ships overlap elsewhere. */
export function slotOddsOf(position: Position): SlotOdds {
  const { size, touching, sunk, afloat, contacts } = position;
  const wreckage: Cell[] = [];
  for (const { slots } of sunk)
    if (slots.length === 1) wreckage.push(...cellsBlockedBy(slots[0]!, touching));
  const hits = position.hits.filter((cell) => !wreckage.includes(cell));
  const [wreckLines, hitLines] = [linesOf(size, wreckage), linesOf(size, hits)];
  const clues = [...hits.map((cell) => [cell]), ...contacts].slice(0, MOST_CLUES);
  const cluesAt = new Int32Array(size * size);
  for (const [index, cells] of clues.entries())
    for (const cell of cells) cluesAt[cell]! |= 1 << index;

  const ships = [...afloat, ...sunk.filter(({ slots }) => slots.length > 1)].map((ship) => {
    const slots = ship.slots.filter(({ line, bits }) => !(wreckLines[line]! & bits));
    return { slots, explains: slots.map(({ cells }) => unionAt(cluesAt, cells)) };
  });
  const { layouts, ways } = countExplanations(
    ships.map(({ explains }) => explains),
    clues.length,
    Math.min(hits.length, MOST_CLUES),
  );

  const kinds = kindsOf(afloat);
  const found: SlotChance[] = [];
  for (const kind of new Set(kinds)) {
    const { slots, explains } = ships[kind]!;
    const twins = kinds.filter((other) => other === kind).length;
    slots.forEach((slot, index) => {
      const explained = explains[index]!;
      const share = layouts > 0 ? ways[(kind << clues.length) | explained]! / layouts : 0;
      if (share === 0) return;
      const isHit = (hitLines[slot.line]! & slot.bits) !== 0;
      found.push({
        slot,
        clue: isHit ? 'hit' : explained ? 'contact' : 'none',
        unhit: isHit ? slot.cells.filter((cell) => !hits.includes(cell)) : slot.cells,
        chance: twins * share,
      });
    });
  }
  makeRoom(size, found);
  return { slots: found, layouts };
}

function unionAt(bitsAt: Int32Array, cells: readonly Cell[]): number {
  let union = 0;
  for (const cell of cells) union |= bitsAt[cell]!;
  return union;
}

/**
 * A forward-backward pass over sets of clues, a ship at a time. Each ship lists the set that each
 * of its slots explains. The first `hits` clues take one ship each, and the rest at least one.
 * `ways` has, by ship and then set, the ways for the other ships to explain what is left.
 */
function countExplanations(
  ships: readonly (readonly number[])[],
  clues: number,
  hits: number,
): { layouts: number; ways: Float64Array } {
  const sets = 1 << clues;
  const exclusive = (1 << hits) - 1;
  const table = (): Float64Array => new Float64Array((ships.length + 1) * sets);
  const [slotCounts, before, after, ways] = [table(), table(), table(), table()];
  const options = ships.map((explains, ship) =>
    explains.filter((set) => slotCounts[ship * sets + set]!++ === 0),
  );
  const eachStep = (ship: number, step: (from: number, by: number, to: number) => void): void => {
    const row = ship * sets;
    for (let done = 0; done < sets; done++)
      if (before[row + done]! > 0)
        for (const set of options[ship]!)
          if (!(done & set & exclusive)) step(row + done, row + set, row + sets + (done | set));
  };

  before[0] = 1;
  for (let ship = 0; ship < ships.length; ship++)
    eachStep(ship, (from, by, to) => (before[to]! += before[from]! * slotCounts[by]!));
  after[after.length - 1] = 1;
  for (let ship = ships.length - 1; ship >= 0; ship--)
    eachStep(ship, (from, by, to) => {
      after[from]! += slotCounts[by]! * after[to]!;
      ways[by]! += before[from]! * after[to]!;
    });
  return { layouts: after[0]!, ways };
}

/** One mean-field step, which moves each unfound ship away from where the others probably lie. */
function makeRoom(size: number, slots: readonly SlotChance[]): void {
  const unfound = slots.filter(({ clue }) => clue === 'none');
  const found = slots.filter(({ clue }) => clue !== 'none');
  const others =
    1 -
    1 /
      Math.max(
        1,
        sumOf(unfound, ({ chance }) => chance),
      );
  const taken = coverOf(size, found);
  const room = coverOf(size, unfound).map((cover, cell) =>
    Math.max(LEAST_ROOM, Math.max(0, 1 - taken[cell]!) * (1 - CLASH_SHARE * others * cover)),
  );
  // By length, since the number of unfound ships must stay as it is.
  const [before, after] = [new Float64Array(size + 1), new Float64Array(size + 1)];
  for (const it of unfound) {
    before[it.unhit.length]! += it.chance;
    for (const cell of it.unhit) it.chance *= room[cell]!;
    after[it.unhit.length]! += it.chance;
  }
  for (const it of unfound) it.chance *= before[it.unhit.length]! / after[it.unhit.length]!;
}

/** For each cell not yet hit, the chances of the slots through it, added up. */
export function coverOf(size: number, slots: readonly SlotChance[]): Float64Array {
  const cover = new Float64Array(size * size);
  for (const { unhit, chance } of slots) for (const cell of unhit) cover[cell]! += chance;
  return cover;
}

/** Iterative scaling, until the slots add up to the cells' `chances`, with whatever those have learned. */
export function fittedToCells(
  size: number,
  rough: readonly SlotChance[],
  chances: readonly number[],
): SlotChance[] {
  const slots = rough
    .filter(({ unhit }) => unhit.every((cell) => chances[cell]! > 0))
    .map((it) => ({ ...it }));
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const errors = coverOf(size, slots).map((cover, cell) => Math.log(chances[cell]! / cover));
    for (const it of slots)
      it.chance *= Math.exp(sumOf(it.unhit, (cell) => errors[cell]!) / it.unhit.length);
  }
  return slots.filter(({ chance }) => chance > 0);
}
