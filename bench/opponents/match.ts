import { likeliestOf } from '../../src/core/analysis/grading';
import { packLayout, REMEMBERED_GAMES, type Expectation } from '../../src/core/game/habits';
import type { Level } from '../../src/core/game/sides';
import type { Knowledge } from '../../src/core/game/view';
import { beliefOf } from '../../src/core/opponents/admiral/belief';
import { chooseShots } from '../../src/core/opponents/choose';
import { runTrial, shotsIn } from '../../src/core/opponents/trial';
import { createRandom, SEEDS } from '../../src/core/random';
import { transformCell, type Cell } from '../../src/core/rules/grid';
import { CLASSIC } from '../../src/core/rules/rules';
import { openCells } from '../../src/core/rules/shots';
import { sumOf } from '../../src/core/sums';
import { FLEETS, type FleetKind, type PastGame } from './fleets';

/** Classic games in a row, at fleets that do not fire back. Both sides remember the earlier games. */
export interface Match {
  readonly level: Level | 'baseline';
  readonly expects: Expectation | undefined;
  readonly fleets: FleetKind;
  readonly games: number;
  readonly seed: number;
  readonly round: number;
}

/** The likeliest cell by exact odds. Ties go to the first in reading order, on a board turned by `symmetry`. */
function baselineMove({ rules, observations }: Knowledge, symmetry: number): Cell[] {
  const order = (cell: Cell): number => transformCell(rules.size, symmetry, cell);
  const open = openCells(rules, observations).sort((a, b) => order(a) - order(b));
  return [likeliestOf(beliefOf(rules, observations, []).chances, open)];
}

/** The mean shots to sink a fleet. */
export function playMatch({ level, expects, fleets, games, seed, round }: Match): number {
  const random = createRandom(seed, round);
  const past: PastGame[] = [];
  while (past.length < games) {
    const layout = FLEETS[fleets](random, past);
    const habits = past.slice(-REMEMBERED_GAMES).map((game) => packLayout(game.layout));
    const request = { seed: random.below(SEEDS), habits, expects };
    const moves = runTrial(CLASSIC, layout, (knowledge) => ({
      cells:
        level === 'baseline'
          ? baselineMove(knowledge, round % 8)
          : chooseShots({ ...request, level, knowledge }),
    }));
    past.push({ layout, fired: shotsIn(moves).map(({ cell }) => cell) });
  }
  return sumOf(past, ({ fired }) => fired.length) / games;
}
