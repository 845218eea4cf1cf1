import { answerShots } from '../game/referee';
import type { Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { shipsAfloat, shotsDue, type Shot } from '../rules/shots';
import { chooseMove } from './choose';

/** How many shots Admiral takes to sink a fleet, with nobody firing back and no habits to go on. */
function admiralShots(rules: Rules, layout: Layout, seed: number): number {
  const shots: Shot[] = [];
  while (shipsAfloat(rules, shots).length > 0) {
    const intel = { rules, shots: [...shots], due: shotsDue(rules, shots, []) };
    const cells = chooseMove({ level: 'admiral', seed, intel, habits: [] });
    shots.push(...answerShots(rules, layout, cells, shots));
  }
  return shots.length;
}

/** Admiral's mean over the seeds from 0 to `games` - 1, so it is the same for everyone. */
export function admiralMean(rules: Rules, layout: Layout, games: number): number {
  let total = 0;
  for (let seed = 0; seed < games; seed++) total += admiralShots(rules, layout, seed);
  return total / games;
}
