import { openCells } from '../rules/shots';
import type { Opponent } from './choose';
import { looseHits, neighboursOf } from './clues';

/** Hunts at random, and fires all round a hit until its ship is sunk. */
export const lieutenant: Opponent = ({ rules, shots, due }, random) => {
  const leads = new Set(
    [...looseHits(rules, shots)].flatMap((hit) => neighboursOf(rules.size, hit)),
  );
  const open = random.shuffled(openCells(rules, shots));
  return [...new Set([...open.filter((cell) => leads.has(cell)), ...open])].slice(0, due);
};
