import type { Cell } from '../rules/grid';
import { openCells, type Shot } from '../rules/shots';
import { beliefOf } from './admiral/belief';
import { searchEndgame } from './admiral/endgame';
import { rankTargets } from './admiral/targets';
import type { Strategy } from './strategy';

/** Fires at likely cells, preferring those that also shorten the hunt for what is left. */
export const admiral: Strategy = (knowledge, random, habits, expects) => {
  const { rules, observations: shots, due } = knowledge;
  if (due !== 1) return salvo(knowledge, random, habits, expects);
  const belief = beliefOf(rules, shots, habits, expects);
  return [
    searchEndgame(rules, belief, rankTargets(belief, shots, openCells(rules, shots), random)),
  ];
};

/** Keeps the largest salvo within the time of a standard one. */
const MOST_COUNTS_A_SALVO = 5;

/** Supposes that each shot more likely to miss has missed, so that the rest look elsewhere. */
const salvo: Strategy = ({ rules, observations: shots, due }, random, habits, expects) => {
  const shotsACount = Math.ceil(due / MOST_COUNTS_A_SALVO);
  const chosen: Cell[] = [];
  const supposed: Shot[] = [...shots];
  let open = openCells(rules, shots);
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
};
