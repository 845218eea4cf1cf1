import type { Expectation } from '../game/habits';
import { answerShots } from '../game/referee';
import type { Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { shipsAfloat, shotsDue, type Shot } from '../rules/shots';
import { chooseShots } from './choose';

/** Every shot that Admiral takes to sink a fleet, with nobody firing back and no habits to go on. */
export function admiralsHunt(
  rules: Rules,
  layout: Layout,
  seed: number,
  expects?: Expectation,
): Shot[] {
  const shots: Shot[] = [];
  while (shipsAfloat(rules, shots).length > 0) {
    const knowledge = { rules, observations: [...shots], due: shotsDue(rules, shots, []) };
    const cells = chooseShots({
      level: 'admiral',
      seed,
      knowledge,
      habits: [],
      ...(expects && { expects }),
    });
    shots.push(...answerShots(rules, layout, cells, shots));
  }
  return shots;
}

/** Admiral's mean over the seeds from 0 to `games` - 1, so it is the same for everyone. */
export function admiralMean(rules: Rules, layout: Layout, games: number): number {
  let total = 0;
  for (let seed = 0; seed < games; seed++) total += admiralsHunt(rules, layout, seed).length;
  return total / games;
}
