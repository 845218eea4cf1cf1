// What a game's set-up keeps of its mission, so that a stored try outlasts a change to the mission.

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
