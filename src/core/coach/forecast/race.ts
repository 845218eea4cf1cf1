import { firesSalvos, type Rules } from '../../rules/rules';
import type { RemainingShots } from './remaining-shots';

/**
 * What a hunt with so many misses costs, in a measure that both sides spend equally fast. Under
 * salvos a side fires as fast as it has ships, so a shot costs as many as the enemy has afloat.
 */
function costOf({ turn }: Rules, { hits, meanAfloat }: RemainingShots, misses: number): number {
  switch (turn) {
    case 'single':
      return hits + misses;
    case 'again':
      return misses;
    case 'salvo':
      return (hits + misses) * meanAfloat;
  }
}

/** The order in which ships sink also decides a game of salvos. Each ship but the last adds this doubt. */
const DOUBT_A_SHIP = 0.05;

/** The chance that the side to move finishes first, if the two hunts are independent. */
export function moversChance(rules: Rules, mover: RemainingShots, waiter: RemainingShots): number {
  const isSalvo = firesSalvos(rules);
  const halfATurn = (isSalvo ? mover.afloat * waiter.afloat : 1) / 2;
  let [chance, waiterIsSlower, waitersMisses] = [0, 1, 0];
  for (const [misses, likelihood] of mover.misses.entries()) {
    const cost = costOf(rules, mover, misses) - halfATurn;
    while (waitersMisses < waiter.misses.length && costOf(rules, waiter, waitersMisses) < cost)
      waiterIsSlower -= waiter.misses[waitersMisses++]!;
    chance += likelihood * waiterIsSlower;
  }
  chance = Math.min(1, Math.max(0, chance));
  if (!isSalvo) return chance;
  const trust = 1 / (1 + DOUBT_A_SHIP * (mover.afloat + waiter.afloat - 2));
  return chance ** trust / (chance ** trust + (1 - chance) ** trust);
}
