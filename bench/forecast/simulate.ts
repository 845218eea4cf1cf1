import { assess, type Assessment, type Graded } from '../../src/core/analysis/grading';
import { preciseOddsOf } from '../../src/core/analysis/precise-odds';
import { judgeAttack } from '../../src/core/coach/reasons/judge-attack';
import { attackOf, knowledgeBefore, stepsOf } from '../../src/core/coach/steps';
import type { BattleRecord } from '../../src/core/game/arsenal';
import { play, startGame, type Game } from '../../src/core/game/game';
import { answerShots } from '../../src/core/game/referee';
import { firedBy, movesOf, type Level, type Side } from '../../src/core/game/sides';
import { chooseShots } from '../../src/core/opponents/choose';
import { hideFleet } from '../../src/core/opponents/hiding';
import { createRandom } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import type { Layout } from '../../src/core/rules/placement';
import { isArmed, type Rules } from '../../src/core/rules/rules';
import { openCells, shipsAfloat, shotsDue, type Shot } from '../../src/core/rules/shots';
import { nextMove, seededLayout, seededSetup } from '../../src/core/testing';

/** Hunts take negative seeds, and games take the others. */
const huntSeed = (number: number): number => -1 - number;

/** Admiral takes one turn in seven, because its hunts cost ten times as much as the others'. */
const ROTA: readonly Level[] = [
  'cadet',
  'lieutenant',
  'captain',
  'admiral',
  'captain',
  'lieutenant',
  'cadet',
];
const levelAt = (turn: number): Level => ROTA[Math.floor(turn) % ROTA.length] ?? 'cadet';

const fleetOf = (level: Level, rules: Rules, seed: number): Layout =>
  unwrap(hideFleet(level, rules, [], createRandom(seed, -2)));

export interface SimulatedHunt {
  readonly level: Level;
  readonly wellHidden: boolean;
  readonly moves: readonly (readonly Shot[])[];
}

/** The levels take turns. Every third fleet is hidden by Admiral. */
export function simulateHunt(rules: Rules, number: number): SimulatedHunt {
  const seed = huntSeed(number);
  const level = levelAt(number);
  const wellHidden = number % 3 === 0;
  const layout = fleetOf(wellHidden ? 'admiral' : 'cadet', rules, seed);
  const moves: Shot[][] = [];
  for (let shots: Shot[] = []; shipsAfloat(rules, shots).length > 0; shots = moves.flat()) {
    // Salvos shrink as they would against an enemy who keeps level.
    const knowledge = { rules, observations: shots, due: shotsDue(rules, shots, shots) };
    moves.push(
      answerShots(rules, layout, chooseShots({ level, seed, knowledge, habits: [] }), shots),
    );
  }
  return { level, wellHidden, moves };
}

export interface SimulatedGame extends BattleRecord {
  /** The first stands in for a person. */
  readonly levels: readonly [Level, Level];
  readonly first: Side;
  readonly winner: Side;
}

/** Every 98 games hold each pair of levels, with each side firing first. */
export function simulateGame(rules: Rules, number: number): SimulatedGame & { game: Game } {
  const levels = [levelAt(number), levelAt(number / ROTA.length)] as const;
  const first = (number % 2) as Side;
  // A game uses its seed and the next, one for each side.
  const seed = 2 * number;
  const layouts = [seededLayout(rules, seed), fleetOf(levels[1], rules, seed)] as const;
  let game = unwrap(startGame(seededSetup(rules, seed, { first, layouts })));
  while (!game.outcome) game = unwrap(play(game, nextMove(game, levels[game.turn])));
  const { shots, weaponsUsed, outcome } = game;
  return { levels, first, shots, weaponsUsed, winner: outcome.winner, game };
}

/** Each shot of one side's moves, assessed as a review would. */
export const assessMoves = (rules: Rules, moves: SimulatedHunt['moves']): Assessment[] =>
  moves.flatMap((shots, move) => {
    const known = moves.slice(0, move).flat();
    const [odds, open] = [preciseOddsOf(rules, known), openCells(rules, known)];
    const cells = shots.map(({ cell }) => cell);
    return cells.map((cell) => assess(odds, open, cells, cell));
  });

/** The first side's steps, assessed as a review would. */
export function assessGame(game: Game): Graded[] {
  const { rules } = game.setup;
  if (!isArmed(rules)) return assessMoves(rules, movesOf(firedBy(game.shots, 0)));
  return firedBy(stepsOf(game), 0).map((step) => {
    const known = knowledgeBefore(game, step);
    return judgeAttack(known, preciseOddsOf(rules, known.observations), attackOf(step));
  });
}
