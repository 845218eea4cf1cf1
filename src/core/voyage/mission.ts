// A mission is data. No code branches on its id, which is the key to its words and its results.
import type { Level, Side } from '../game/sides';
import type { Rules } from '../rules/rules';

/** What an enemy does in every try: how it lays its fleet, or how it searches. */
export type Habit = 'coast' | 'apart' | 'huddle' | 'pattern' | 'watched';

/** The second star. */
export type Mark =
  /** Meet the objective in at most so many turns. */
  | { readonly kind: 'turns'; readonly turns: number }
  /** Meet it with at least so many ships afloat. */
  | { readonly kind: 'afloat'; readonly ships: number };

/** The third star, which luck can neither give nor take. */
export type Skill =
  | { readonly kind: 'no-wasted-shot' }
  | { readonly kind: 'no-blunder' }
  /** The review's Aim, from 0 to 1. */
  | { readonly kind: 'aim'; readonly least: number };

/** What a try keeps of its mission, beside the rules and the opponent. */
export interface MissionTerms {
  readonly id: string;
  readonly habit?: Habit;
  readonly mark: Mark;
  readonly skill: Skill;
  /** Prompts come in play, and water where no ship can lie is shaded. */
  readonly guided?: true;
}

export interface Mission extends MissionTerms {
  readonly sea: 1 | 2 | 3 | 4;
  readonly rules: Rules;
  readonly level: Level;
  readonly first: Side;
  /** Otherwise the player's fleet is drawn for them. */
  readonly playerPlaces: boolean;
}

/** Whether a try earned the star for the objective, for the mark and for skill. */
export type Stars = readonly [objective: boolean, mark: boolean, skill: boolean];
