// A mission is data. No code branches on its id, which is the key to its words and its results.
import type { MissionTerms } from '../game/mission-terms';
import type { Level, Side } from '../game/sides';
import type { Rules } from '../rules/rules';

export type { Habit, Mark, MissionTerms, Skill } from '../game/mission-terms';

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
