// With weapons a hunt depends on the enemy's, so the fit draws on whole games.
import { attacksIn } from '../../src/core/coach/forecast';
import { armedFeaturesOf } from '../../src/core/coach/forecast/remaining-turns';
import type { Fit } from '../../src/core/coach/forecast/weights';
import { recordBefore } from '../../src/core/game/arsenal';
import { play, replay } from '../../src/core/game/game';
import { otherSide, type Level } from '../../src/core/game/sides';
import { turnsOf } from '../../src/core/game/turns';
import { unwrap } from '../../src/core/result';
import type { Rules } from '../../src/core/rules/rules';
import { nextMove } from '../../src/core/testing';
import { fitMisses, type Case } from './fit';
import { simulateGame, type SimulatedGame } from './simulate';

/** With the turns that each side needed to sink the whole fleet. */
export type FinishedRace = SimulatedGame & { readonly turns: readonly number[] };

/** The loser is spared the last move, and goes on alone with the weapons that it had. */
export function simulateRace(rules: Rules, number: number): FinishedRace {
  const { game, ...simulation } = simulateGame(rules, number);
  const { levels, winner } = simulation;
  const loser = otherSide(winner);
  let alone = unwrap(replay(game.setup, game.moves.slice(0, -1)));
  while (!alone.outcome) {
    alone = { ...alone, turn: loser };
    alone = unwrap(play(alone, nextMove(alone, levels[loser])));
  }
  const turns = ([0, 1] as const).map((side) =>
    turnsOf({ rules, shots: (side === winner ? game : alone).shots }, side),
  );
  return { ...simulation, turns };
}

/** The weights of one level, from the position before each of its moves. */
export function fitArmedWeights(rules: Rules, races: readonly FinishedRace[], level: Level): Fit {
  return fitMisses(
    races.flatMap((race) =>
      attacksIn(race).flatMap(([move, by]): Case[] => {
        if (race.levels[by] !== level) return [];
        const record = recordBefore(race, move);
        const hunter = { level, wellHidden: by === 0 && race.levels[1] === 'admiral' };
        const misses = (race.turns[by] ?? NaN) - turnsOf({ rules, ...record }, by) - 1;
        return [{ ...armedFeaturesOf(rules, record, by, hunter), misses }];
      }),
    ),
  );
}
