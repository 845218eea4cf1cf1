import { oddsOf, type Odds } from '../analysis/odds';
import type { Habits } from '../engine/habits';
import type { Rules } from '../engine/rules';
import { openCells, type Shot } from '../engine/shots';
import type { Opponent } from './choose';

export interface LearnedOdds extends Odds {
  /** Whether the habits changed the odds noticeably. */
  readonly learned: boolean;
}

/** The map that Admiral fires from. */
export const learnedOdds: (rules: Rules, shots: readonly Shot[], habits: Habits) => LearnedOdds = (
  rules,
  shots,
) => ({ ...oddsOf(rules, shots), learned: false });

export const admiral: Opponent = ({ rules, shots, due }, random, habits) => {
  const { chances } = learnedOdds(rules, shots, habits);
  return random
    .shuffled(openCells(rules, shots))
    .sort((a, b) => chances[b]! - chances[a]!)
    .slice(0, due);
};
