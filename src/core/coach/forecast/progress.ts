import { looseHits, possibleSlots } from '../../analysis/deductions';
import type { Cell } from '../../rules/grid';
import { totalLength, type Rules } from '../../rules/rules';
import { isHit, openCells, shipsAfloat, type Shot } from '../../rules/shots';
import type { Slot } from '../../rules/slots';
import { sumOf } from '../../sums';

/** What a side's own shots tell it, taking each ship alone. Far cheaper than the odds. */
export interface Reading {
  readonly open: readonly Cell[];
  readonly hitsLeft: number;
  /** The hits that may belong to a ship afloat. */
  readonly loose: ReadonlySet<Cell>;
  readonly afloat: readonly { readonly length: number; readonly slots: readonly Slot[] }[];
}

export function readingOf(rules: Rules, shots: readonly Shot[]): Reading {
  const loose = looseHits(rules, shots);
  const slots = [...new Set(possibleSlots(rules, shots, loose))];
  return {
    open: openCells(rules, shots),
    hitsLeft: totalLength(rules.fleet) - shots.filter(isHit).length,
    loose,
    afloat: shipsAfloat(rules, shots).map(({ length }) => ({
      length,
      slots: slots.filter(({ cells }) => cells.length === length),
    })),
  };
}

/** Each loose hit that a slot would explain makes it about this many times likelier. */
const PULL_OF_A_HIT = 30;

export const damageIn = ({ loose }: Reading, { cells }: Slot): number =>
  loose.size === 0 ? 0 : sumOf(cells, (cell) => Number(loose.has(cell)));

export const weightOf = (reading: Reading, slot: Slot): number =>
  PULL_OF_A_HIT ** damageIn(reading, slot);
