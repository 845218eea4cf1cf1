import type { Level } from '../game/sides';
import type { Rules } from '../rules/rules';
import { openCells, type Shot } from '../rules/shots';
import { seededLayout, sinkFleet } from '../testing';
import { assess, type Assessment } from './grading';
import { preciseOddsOf } from './precise-odds';

/** Every shot that `level` takes to sink a uniformly drawn fleet, assessed as a review would. */
export function assessedHunt(level: Level, rules: Rules, seed: number): (Shot & Assessment)[] {
  const shots = sinkFleet(level, rules, seededLayout(rules, seed), seed);
  return shots.map((shot, index) => {
    const known = shots.slice(0, index);
    const odds = preciseOddsOf(rules, known);
    return { ...shot, ...assess(odds, openCells(rules, known), [shot.cell], shot.cell) };
  });
}
