import { answerShot } from '../../src/core/game/referee';
import { beliefOf } from '../../src/core/opponents/admiral/belief';
import { searchEndgame } from '../../src/core/opponents/admiral/endgame';
import type { HuntWeights } from '../../src/core/opponents/admiral/hunt-weights';
import { rankTargets } from '../../src/core/opponents/admiral/targets';
import type { Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { allCells, type Cell } from '../../src/core/rules/grid';
import { shipsOf } from '../../src/core/rules/placement';
import { CLASSIC } from '../../src/core/rules/rules';
import type { Shot } from '../../src/core/rules/shots';
import { randomLayout } from '../../src/core/rules/shuffle';
import { quickOdds } from './quick-odds';

export type Shooter = (
  shots: readonly Shot[],
  open: readonly Cell[],
  wreckage: readonly Cell[],
) => Cell;

/** The shots that sink a uniform Classic fleet. */
export function sinkRandomFleet(random: Random, shoot: Shooter): Shot[] {
  const ships = shipsOf(CLASSIC, unwrap(randomLayout(CLASSIC, random)));
  const shipCells = ships.flatMap(({ cells }) => cells).length;
  const open = allCells(CLASSIC.size);
  const shots: Shot[] = [];
  const wreckage: Cell[] = [];
  while (wreckage.length < shipCells) {
    const cell = shoot(shots, open, wreckage);
    const answer = answerShot(CLASSIC, ships, shots, cell);
    shots.push({ cell, ...answer });
    open.splice(open.indexOf(cell), 1);
    if (answer.answer === 'sunk')
      wreckage.push(...ships.find(({ cells }) => cells.includes(cell))!.cells);
  }
  return shots;
}

/** Admiral as it plays, but for the weights. */
export const admiralWith =
  (weights: HuntWeights, random: Random): Shooter =>
  (shots, open) => {
    const belief = beliefOf(CLASSIC, shots, []);
    return searchEndgame(CLASSIC, belief, rankTargets(belief, shots, open, random, weights));
  };

/** The same on quick odds, and with no endgame search. */
export const quickAdmiralWith =
  (weights: HuntWeights, random: Random): Shooter =>
  (shots, open, wreckage) =>
    rankTargets(quickOdds(shots, wreckage), shots, open, random, weights)[0]!.cell;
