import { unresolvedHits, possibleSlots } from '../analysis/deductions';
import { neighboursOf } from '../rules/grid';
import { totalLength, type Rules } from '../rules/rules';
import { isHit, shipsAfloat, type Shot } from '../rules/shots';

const LONGEST_SMALL_SHIP = 3;

/** The theme that a position teaches, if any, judged from the answers alone. */
export function themeOf(rules: Rules, shots: readonly Shot[]): Theme | undefined {
  const unresolved = unresolvedHits(rules, shots);
  if (unresolved.size === 0) {
    const [ship, another] = shipsAfloat(rules, shots);
    if (another) return 'search';
    return ship && ship.length <= LONGEST_SMALL_SHIP ? 'last-ship' : undefined;
  }
  const hits = new Set(shots.filter(isHit).map(({ cell }) => cell));
  const hitsBeside = [...unresolved].flatMap((hit) =>
    neighboursOf(rules.size, hit).filter((cell) => hits.has(cell)),
  );
  // While more hits are in doubt than the ships afloat have taken, a wreck is mixed up with them.
  const sunkCells = totalLength(rules.fleet) - totalLength(shipsAfloat(rules, shots));
  const hidesWreck = unresolved.size > hits.size - sunkCells;
  const oneShipFits = possibleSlots(rules, shots, unresolved).some(({ cells }) =>
    [...unresolved].every((hit) => cells.includes(hit)),
  );
  if (oneShipFits && !hidesWreck) return 'finish';
  return hitsBeside.length > 0 ? 'touching' : undefined;
}

/** The kinds of position that can be generated. These names are stored and exported. */
export const THEMES = ['finish', 'search', 'last-ship', 'touching'] as const;
export type Theme = (typeof THEMES)[number];

/** The topics whose drills are newly made. */
export const MADE_TOPICS = [...THEMES, 'hiding', 'weapons'] as const;
export type MadeTopic = (typeof MADE_TOPICS)[number];

/** Where a drill comes from. */
export const TOPICS = ['mistakes', ...MADE_TOPICS] as const;
export type Topic = (typeof TOPICS)[number];
