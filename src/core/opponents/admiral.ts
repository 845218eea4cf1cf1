import { valueAttacks } from '../analysis/attacks';
import { countedOddsOf } from '../analysis/odds';
import { positionToWin } from '../analysis/odds/target';
import type { Expectation, Habits } from '../game/habits';
import type { Knowledge } from '../game/view';
import type { Random } from '../random';
import type { Cell } from '../rules/grid';
import { targetShip } from '../rules/objective';
import { openCells, type Observation } from '../rules/shots';
import type { Attack } from '../rules/weapons';
import { beliefOf } from './admiral/belief';
import { searchEndgame } from './admiral/endgame';
import { rankTargets } from './admiral/targets';

/** Fires by probability density, preferring cells that also shorten the hunt for what is left. */
export function admiral(
  knowledge: Knowledge,
  random: Random,
  habits: Habits,
  expects?: Expectation,
): Cell[] {
  const { rules, observations, due } = knowledge;
  if (targetShip(rules.objective) !== undefined) return atNamedShip(knowledge, random);
  if (due !== 1) return salvo(knowledge, random, habits, expects);
  const belief = beliefOf(rules, observations, habits, expects);
  return [
    searchEndgame(
      rules,
      belief,
      rankTargets(belief, observations, openCells(rules, observations), random),
    ),
  ];
}

/** With one ship to sink, no other hunt is left to shorten, so it takes that ship's likeliest cells. */
function atNamedShip({ rules, observations, due }: Knowledge, random: Random): Cell[] {
  const { chances } = countedOddsOf(positionToWin(rules, observations));
  return random
    .shuffled(openCells(rules, observations))
    .sort((a, b) => chances[b]! - chances[a]!)
    .slice(0, due);
}

/** Keeps the largest salvo within the time of a standard one. */
const MOST_COUNTS_A_SALVO = 5;

/** Supposes that each shot more likely to miss has missed, so that the rest look elsewhere. */
function salvo(
  { rules, observations, due }: Knowledge,
  random: Random,
  habits: Habits,
  expects?: Expectation,
): Cell[] {
  const shotsACount = Math.ceil(due / MOST_COUNTS_A_SALVO);
  const chosen: Cell[] = [];
  const supposed: Observation[] = [...observations];
  let open = openCells(rules, observations);
  while (chosen.length < due) {
    const belief = beliefOf(rules, supposed, habits, expects);
    do {
      const { cell } = rankTargets(belief, supposed, open, random)[0]!;
      chosen.push(cell);
      open = open.filter((other) => other !== cell);
      if (belief.chances[cell]! < 0.5) supposed.push({ cell, answer: 'miss' });
    } while (chosen.length < due && chosen.length % shotsACount > 0);
  }
  return chosen;
}

/** Worths are blurred by up to this many turns, and more in the opening, so that none can be learned. */
const JITTER = 0.002;
const OPENING_JITTER = 0.04;
const OPENING_OBSERVATIONS = 3;

/** Makes the attack that is worth most, by odds that allow for the player's habits. */
export function armedAdmiral(
  knowledge: Knowledge,
  random: Random,
  habits: Habits,
  expects?: Expectation,
): Attack {
  const { rules, observations } = knowledge;
  const jitter = observations.length < OPENING_OBSERVATIONS ? OPENING_JITTER : JITTER;
  const valued = valueAttacks(knowledge, beliefOf(rules, observations, habits, expects));
  return random.pick(valued.filter(({ worth }) => worth >= valued[0]!.worth - jitter)).attack;
}
