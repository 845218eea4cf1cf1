import type { Recognition } from '../core/learning/recognition';
import { byGameId, noRequest, defineOperation } from './operation';

/** Null where there is no figure: a game of pure chance has no accuracy. */
export interface SkillAndLuck {
  readonly accuracy: number | null;
  readonly luck: number | null;
}

/** The player's earlier unassisted games against the computer, under rules that play alike. */
export interface EarlierGames {
  /** Means over the latest of them, given three or more. Shots are those of wins, since a loss cuts a hunt short. */
  readonly usual: SkillAndLuck & { readonly shots: number | null };
  readonly fewestShots: number | null;
}

export const endingOperations = {
  earlierGames: defineOperation(byGameId).returns<EarlierGames>(),
  /** For the side at the keyboard when the game ended. */
  skillAndLuck: defineOperation(byGameId).returns<SkillAndLuck & { readonly hasLesson: boolean }>(),
  /** The first side's luck, by odds that allow for how Admiral hides. */
  luckAgainstAdmiral: defineOperation(byGameId).returns<number>(),
  /** Admiral's mean against the fleet that this side hunted. */
  admiralsShots: defineOperation(byGameId).returns<number>(),
  /** What Admiral knew of the player's fleet, if it was the opponent. */
  recognition: defineOperation(byGameId).returns<Recognition | null>(),
  /** Drops whatever is still being worked out for an ending. */
  leaveEnding: defineOperation(noRequest).returns<null>(),
};
