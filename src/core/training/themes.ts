import { looseHits, neighboursOf, possibleSlots } from '../opponents/clues';
import type { Rules } from '../rules/rules';
import { isHit, shipsAfloat, type Shot } from '../rules/shots';
import type { Theme } from './topics';

const LONGEST_SMALL_SHIP = 3;

/** The theme that a position teaches, if any, judged from the answers alone. */
export function themeOf(rules: Rules, shots: readonly Shot[]): Theme | undefined {
  const loose = looseHits(rules, shots);
  if (loose.size === 0) {
    const [ship, another] = shipsAfloat(rules, shots);
    if (another) return 'search';
    return ship && ship.length <= LONGEST_SMALL_SHIP ? 'last-ship' : undefined;
  }
  const hits = new Set(shots.filter(isHit).map(({ cell }) => cell));
  const hitsBeside = [...loose].flatMap((hit) =>
    neighboursOf(rules.size, hit).filter((cell) => hits.has(cell)),
  );
  const besideWreck = hitsBeside.some((cell) => !loose.has(cell));
  const oneShipFits = possibleSlots(rules, shots, loose).some(({ cells }) =>
    [...loose].every((hit) => cells.includes(hit)),
  );
  if (oneShipFits && !besideWreck) return 'finish';
  return hitsBeside.length > 0 ? 'touching' : undefined;
}
