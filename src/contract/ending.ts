import type { Recognition } from '../core/learning/recognition';
import { byGameId, noRequest, defineOperation } from './operation';
import type { RankStanding } from './statistics';

/** Null where there is no figure: a game of pure chance has no accuracy. */
export interface SkillAndLuck {
  readonly accuracy: number | null;
  readonly luck: number | null;
}

/**
 * Means over the player's latest unassisted games before one, against the computer and under rules
 * that play alike, given three or more.
 */
export interface UsualFigures extends SkillAndLuck {
  /** The shots, or turns with weapons, of wins alone, since a loss cuts a hunt short. */
  readonly score: number | null;
}

export const endingOperations = {
  usualFigures: defineOperation(byGameId).returns<UsualFigures>(),
  /** For the side at the keyboard when the game ended. */
  skillAndLuck: defineOperation(byGameId).returns<SkillAndLuck>(),
  /** The rank, once the games that it rests on are reviewed, and whether this game is one of them. */
  rankAfter: defineOperation(byGameId).returns<RankStanding & { readonly counts: boolean }>(),
  /** The first side's luck, by odds that allow for how Admiral hides. */
  luckAgainstAdmiral: defineOperation(byGameId).returns<number>(),
  /** Admiral's mean score against the fleet that this side hunted. */
  admiralsShots: defineOperation(byGameId).returns<number>(),
  /** What Admiral knew of the player's fleet, if it was the opponent. */
  recognition: defineOperation(byGameId).returns<Recognition | null>(),
  /** Drops whatever is still being worked out for an ending, except the reviews that a rank rests on. */
  leaveEnding: defineOperation(noRequest).returns<null>(),
};
