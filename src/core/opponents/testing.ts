import { answerShots } from '../game/referee';
import type { Level } from '../game/sides';
import { chooseShots } from './choose';
import type { Rules } from '../rules/rules';
import { openCells, shipsAfloat, shotsDue, type Shot } from '../rules/shots';
import { seededLayout } from '../testing';
import { assess, type Assessment } from '../analysis/grading';
import { preciseOddsOf } from '../analysis/precise-odds';

/** Every shot that `level` takes to sink a uniformly drawn fleet, assessed as a review would. */
export function assessedHunt(level: Level, rules: Rules, seed: number): (Shot & Assessment)[] {
  const layout = seededLayout(rules, seed);
  const shots: Shot[] = [];
  const assessed: (Shot & Assessment)[] = [];
  while (shipsAfloat(rules, shots).length > 0) {
    const knowledge = { rules, observations: [...shots], due: shotsDue(rules, shots, []) };
    const move = chooseShots({ level, seed, knowledge, habits: [] });
    const [odds, open] = [preciseOddsOf(rules, shots), openCells(rules, shots)];
    for (const shot of answerShots(rules, layout, move, knowledge.observations)) {
      shots.push(shot);
      assessed.push({ ...shot, ...assess(odds, open, move, shot.cell) });
    }
  }
  return assessed;
}
