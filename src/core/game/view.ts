import type { Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { shotsDue, type Shot } from '../rules/shots';
import { isAssisted, type Game } from './game';
import {
  firedBy,
  otherSide,
  type FiredShot,
  type Human,
  type Outcome,
  type Player,
  type Side,
} from './sides';

/** All that one side may know of a game. */
export interface View {
  readonly id: string;
  readonly rules: Rules;
  readonly players: readonly [Human, Player];
  readonly side: Side;
  readonly layout: Layout;
  /** Both sides' shots, in the order fired. */
  readonly shots: readonly FiredShot[];
  readonly turn: Side;
  readonly outcome: Outcome | null;
  readonly assisted: boolean;
  /** The date of the daily challenge that this game is. */
  readonly daily: string | null;
  /** The enemy's fleet, once the game is over and if the rules show it. */
  readonly revealed: Layout | null;
}

export function viewOf(game: Game, side: Side): View {
  const { setup, shots, turn, outcome } = game;
  const { id, rules, players, layouts } = setup;
  const revealed = outcome && rules.reveal ? layouts[otherSide(side)] : null;
  const [layout, assisted] = [layouts[side], isAssisted(game)];
  const daily = setup.challenge?.daily ?? null;
  return { id, rules, players, side, layout, shots, turn, outcome, assisted, daily, revealed };
}

/** The part of a view that bears on where to fire: all that a computer opponent is given. */
export interface Intel {
  readonly rules: Rules;
  /** This side's own shots, in order. */
  readonly shots: readonly Shot[];
  /** How many cells the next move must hold. */
  readonly due: number;
}

/** Move numbers would tell of the enemy's hints. */
function bareShot(shot: Shot): Shot {
  const { cell } = shot;
  if (shot.answer === 'miss' || shot.ship === undefined)
    return { cell, answer: shot.answer === 'miss' ? 'miss' : 'hit' };
  return { cell, answer: shot.answer, ship: shot.ship };
}

export function intelOf({ rules, shots, side }: View): Intel {
  const fired = firedBy(shots, side).map(bareShot);
  return { rules, shots: fired, due: shotsDue(rules, fired, firedBy(shots, otherSide(side))) };
}
