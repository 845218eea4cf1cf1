// The calibration's games, in rounds that have no hunt in common.
import type { Assessment } from '../../src/core/analysis/grading';
import {
  forecastOf,
  momentsOf,
  remainingByMove,
  type Forecast,
  type RemainingByMove,
} from '../../src/core/coach/forecast';
import { levelShown } from '../../src/core/coach/rank';
import {
  firedBy,
  otherSide,
  type FiredShot,
  type Level,
  type Side,
} from '../../src/core/game/sides';
import { isArmed, type Rules } from '../../src/core/rules/rules';
import { simulated } from './cache';
import {
  assessGame,
  assessMoves,
  simulateGame,
  simulateHunt,
  type SimulatedGame,
  type SimulatedHunt,
} from './simulate';

/** With the first side's chance before each move, and at the end. */
export type ForecastGame = SimulatedGame & { readonly moments: Forecast['moments'] };

type AssessedHunt = SimulatedHunt & { readonly assessments: readonly Assessment[] };

/** They hold each level's turn three times: twice against a uniform fleet, and once against Admiral's. */
const HUNTS_A_ROUND = 21;

const firedShots = (moves: SimulatedHunt['moves']): FiredShot[] =>
  moves.flatMap((shots, move) => shots.map((shot) => ({ ...shot, by: 0, move })));

/** Two hunts take turns at single shots, until one is over. */
function race(hunts: readonly [SimulatedHunt, SimulatedHunt], first: Side): SimulatedGame {
  const shots: FiredShot[] = [];
  for (let move = 0, by = first; ; move++, by = otherSide(by)) {
    const { moves } = hunts[by];
    const round = Math.floor(move / 2);
    shots.push(...(moves[round] ?? []).map((shot) => ({ ...shot, by, move })));
    if (round === moves.length - 1)
      return {
        levels: [hunts[0].level, hunts[1].level],
        first,
        shots,
        weaponsUsed: [],
        winner: by,
      };
  }
}

/** Hunts are dear and do not affect each other, so each meets every other that could be its enemy. */
function racesOf(rules: Rules, hunts: readonly AssessedHunt[]): ForecastGame[] {
  const known = new Map<string, RemainingByMove>();
  function needs(hunt: AssessedHunt, level: Level): RemainingByMove {
    const key = `${hunts.indexOf(hunt)} ${level}`;
    const found =
      known.get(key) ?? remainingByMove(rules, firedShots(hunt.moves), { ...hunt, level });
    known.set(key, found);
    return found;
  }
  const enemiesOf = (person: AssessedHunt): AssessedHunt[] =>
    hunts.filter(
      (enemy) =>
        enemy !== person && !enemy.wellHidden && person.wellHidden === (enemy.level === 'admiral'),
    );
  return hunts.flatMap((person) =>
    enemiesOf(person).flatMap((enemy) => {
      const game = race([person, enemy], hunts.indexOf(person) < hunts.indexOf(enemy) ? 0 : 1);
      const fired = person.assessments.slice(0, firedBy(game.shots, 0).length);
      const level = levelShown(rules, fired);
      if (!level) return [];
      const played = { rules, shots: game.shots, turn: game.winner };
      return {
        ...game,
        moments: momentsOf(played, [needs(person, level), needs(enemy, enemy.level)]),
      };
    }),
  );
}

function racedRounds(rules: Rules, count: number, seed: number, cache?: string): ForecastGame[][] {
  const hunts = simulated(
    cache,
    `${rules.name} assessed hunts ${seed}`,
    count * HUNTS_A_ROUND,
    (number) => {
      const hunt = simulateHunt(rules, seed + number);
      return { ...hunt, assessments: assessMoves(rules, hunt.moves) };
    },
  );
  return Array.from({ length: count }, (_, round) =>
    racesOf(rules, hunts.slice(round * HUNTS_A_ROUND, (round + 1) * HUNTS_A_ROUND)),
  );
}

/** A round is one real game. */
function playedRounds(rules: Rules, count: number, seed: number, cache?: string): ForecastGame[][] {
  const games = simulated(cache, `${rules.name} assessed games ${seed}`, count, (number) => {
    const { game, ...simulation } = simulateGame(rules, seed + number);
    return { ...simulation, assessments: assessGame(game) };
  });
  return games.flatMap(({ assessments, ...game }) => {
    const players = [
      { kind: 'human', name: 'You' },
      { kind: 'computer', level: game.levels[1] },
    ] as const;
    const forecast = forecastOf({ ...game, rules, players, turn: game.winner }, [assessments, []]);
    return typeof forecast === 'string' ? [] : [[{ ...game, moments: forecast.moments }]];
  });
}

export const roundsOf: typeof playedRounds = (rules, ...rest) =>
  (rules.turn === 'single' && !isArmed(rules) ? racedRounds : playedRounds)(rules, ...rest);
