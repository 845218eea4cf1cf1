import { unresolvedHits, possibleSlots } from '../../analysis/deductions';
import type { Cell } from '../../rules/grid';
import { totalLength, type Rules } from '../../rules/rules';
import { isHit, openCells, shipsAfloat, type Shot } from '../../rules/shots';
import type { Slot } from '../../rules/slots';
import { sumOf } from '../../sums';

/** What a side's own shots tell it, taking each ship alone. Far cheaper than the odds. */
export interface HuntProgress {
  readonly open: readonly Cell[];
  readonly hitsLeft: number;
  /** The hits that may belong to a ship afloat. */
  readonly unresolved: ReadonlySet<Cell>;
  readonly afloat: readonly { readonly length: number; readonly slots: readonly Slot[] }[];
}

export function huntProgressOf(rules: Rules, shots: readonly Shot[]): HuntProgress {
  const unresolved = unresolvedHits(rules, shots);
  const slots = [...new Set(possibleSlots(rules, shots, unresolved))];
  return {
    open: openCells(rules, shots),
    hitsLeft: totalLength(rules.fleet) - shots.filter(isHit).length,
    unresolved,
    afloat: shipsAfloat(rules, shots).map(({ length }) => ({
      length,
      slots: slots.filter(({ cells }) => cells.length === length),
    })),
  };
}

/** Each loose hit that a slot would explain makes it about this many times likelier. */
const WEIGHT_PER_HIT = 30;

export const damageIn = ({ unresolved }: HuntProgress, { cells }: Slot): number =>
  unresolved.size === 0 ? 0 : sumOf(cells, (cell) => Number(unresolved.has(cell)));

export const weightOf = (progress: HuntProgress, slot: Slot): number =>
  WEIGHT_PER_HIT ** damageIn(progress, slot);
