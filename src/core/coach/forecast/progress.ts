import { unresolvedHits, possibleSlots } from '../../analysis/deductions';
import type { Cell } from '../../rules/grid';
import { totalLength, type Rules } from '../../rules/rules';
import { isHit, isShot, openCells, shipsAfloat, type Observation } from '../../rules/shots';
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

export function huntProgressOf(rules: Rules, observations: readonly Observation[]): HuntProgress {
  const unresolved = unresolvedHits(rules, observations);
  const slots = [...new Set(possibleSlots(rules, observations, unresolved))];
  const afloat = shipsAfloat(rules, observations);
  const hits = observations.filter(isShot).filter(isHit).length;
  return {
    open: openCells(rules, observations),
    // A friend who lies can report more hits than the fleet has cells.
    hitsLeft: Math.max(totalLength(rules.fleet) - hits, afloat.length),
    unresolved,
    afloat: afloat.map(({ length }) => ({
      length,
      slots: slots.filter(({ cells }) => cells.length === length),
    })),
  };
}

/** Each unresolved hit that a slot would explain makes it about this many times likelier. */
const WEIGHT_PER_HIT = 30;

export const damageIn = ({ unresolved }: HuntProgress, { cells }: Slot): number =>
  unresolved.size === 0 ? 0 : sumOf(cells, (cell) => Number(unresolved.has(cell)));

export const weightOf = (progress: HuntProgress, slot: Slot): number =>
  WEIGHT_PER_HIT ** damageIn(progress, slot);
