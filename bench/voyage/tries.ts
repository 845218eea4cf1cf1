// Plays missions through the game's own engine, and grades them as its review does.
import { gradeAttacks } from '../../src/core/analysis/grade-attacks';
import { assess, type Graded } from '../../src/core/analysis/grading';
import { attackOf, companionsOf, knowledgeBefore, stepsOf } from '../../src/core/coach/steps';
import { play, startGame, viewOf, type Game, type Setup } from '../../src/core/game/game';
import { packLayout } from '../../src/core/game/habits';
import { PLAYER } from '../../src/core/game/sides';
import { knowledgeOf } from '../../src/core/game/view';
import { memoize } from '../../src/core/memoize';
import { chooseMove } from '../../src/core/opponents/choose';
import { runTrial, shotsIn } from '../../src/core/opponents/trial';
import { createRandom, SEEDS } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import type { Layout } from '../../src/core/rules/placement';
import { rulesOfSea } from '../../src/core/rules/rules';
import { openCells } from '../../src/core/rules/shots';
import { randomLayout } from '../../src/core/rules/shuffle';
import { sameAttack, usesWeapon } from '../../src/core/rules/weapons';
import { searchOf } from '../../src/core/voyage/habits';
import { remembers, type VoyageMemory } from '../../src/core/voyage/memory';
import type { Mission } from '../../src/core/voyage/mission';
import { setUpMission } from '../../src/core/voyage/set-up';
import { cachedOdds, LEVEL, type StandIn } from './stand-ins';

/** One try, which every stand-in plays against the same enemy. */
export interface Try {
  readonly setup: Setup;
  readonly seed: number;
  /** The fleet that the player used in earlier missions. */
  readonly usual: Layout;
}

/** The missions before the last that are played on its board with its fleet. */
const EARLIER_MISSIONS = 4;
/** A voyage is dear to learn from, so so many tries share one. */
const TRIES_A_VOYAGE = 40;

/** What the enemy has seen of a player who always used one fleet, and searched as Captain does. */
function voyageBefore({ rules }: Mission, seed: number): VoyageMemory & { usual: Layout } {
  const random = createRandom(seed, 1);
  const usual = unwrap(randomLayout(rulesOfSea(rules, PLAYER), random));
  const hunts = Array.from({ length: EARLIER_MISSIONS }, () => {
    const huntSeed = random.below(SEEDS);
    const fleet = unwrap(randomLayout(rules, random));
    const moves = runTrial(rules, fleet, (known) => LEVEL.captain.fire(known, huntSeed));
    return shotsIn(moves).map(({ cell }) => cell);
  });
  return { usual, hunts, habits: hunts.map(() => packLayout(usual)) };
}

export function drawTry(mission: Mission, number: number): Try {
  const random = createRandom(number);
  const voyage = remembers(mission)
    ? voyageBefore(mission, Math.floor(number / TRIES_A_VOYAGE))
    : undefined;
  const setup: Setup = {
    ...unwrap(setUpMission(mission, random, undefined, voyage)),
    id: 'try',
    seed: random.below(SEEDS),
    players: [
      { kind: 'human', name: 'Stand-in' },
      { kind: 'computer', level: mission.level },
    ],
  };
  return { setup, seed: random.below(SEEDS), usual: voyage?.usual ?? [] };
}

/** Stand-ins with the same fleet meet the same shots, and those of Admiral are dear. */
const enemyMove = memoize(chooseMove, 200);

export function playTry({ level }: Mission, { setup, seed, usual }: Try, standIn: StandIn): Game {
  const ownSea = rulesOfSea(setup.rules, PLAYER);
  const own = standIn.place?.(ownSea, createRandom(seed, 1), usual) ?? setup.layouts[PLAYER];
  const enemy = { level, seed: setup.seed, habits: setup.habits, search: searchOf(setup) };
  let game = unwrap(startGame({ ...setup, layouts: [own, setup.layouts[1]] }));
  while (!game.outcome) {
    const by = game.turn;
    const knowledge = knowledgeOf(viewOf(game, by));
    const attack =
      by === PLAYER ? standIn.fire(knowledge, seed) : enemyMove({ ...enemy, knowledge });
    game = unwrap(play(game, { kind: 'fire', by, ...attack }));
  }
  return game;
}

/** The review's grades of the player's steps, without the reasons, which take far longer. */
export function assessmentsOf(game: Game): Graded[] {
  const steps = stepsOf(game).filter(({ by }) => by === PLAYER);
  return steps.flatMap((step): Graded[] => {
    const [known, attack] = [knowledgeBefore(game, step), attackOf(step)];
    const { rules, observations } = known;
    const odds = cachedOdds(rules, observations, [], known.enemyHabit);
    if (!known.arsenal && !usesWeapon(attack)) {
      const move = [step.cell, ...companionsOf(step)];
      return [assess(odds, openCells(rules, observations), move, step.cell)];
    }
    return gradeAttacks(known, odds)
      .filter((option) => sameAttack(option.attack, attack))
      .map((option) => ({ ...option, chosen: { ...option, expected: option.hits }, better: null }));
  });
}
