import { neighboursOf } from '../rules/grid';
import { openCells } from '../rules/shots';
import { unresolvedHits } from '../analysis/deductions';
import type { Strategy } from './strategy';

/** Hunts at random, and fires all round a hit until its ship is sunk. */
export const lieutenant: Strategy = ({ rules, observations: shots, due }, random) => {
  const leads = new Set(
    [...unresolvedHits(rules, shots)].flatMap((hit) => neighboursOf(rules.size, hit)),
  );
  const open = random.shuffled(openCells(rules, shots));
  return [...new Set([...open.filter((cell) => leads.has(cell)), ...open])].slice(0, due);
};
