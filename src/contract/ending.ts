import type { Recognition } from '../core/opponents/admiral/recognition';
import { game, nothing, takes } from './operation';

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
  earlierGames: takes(game).gives<EarlierGames>(),
  /** For the side at the keyboard when the game ended. */
  skillAndLuck: takes(game).gives<SkillAndLuck & { readonly hasLesson: boolean }>(),
  /** The first side's luck, by odds that allow for how Admiral hides. */
  luckAgainstAdmiral: takes(game).gives<number>(),
  /** Admiral's mean against the fleet that this side hunted. */
  admiralsShots: takes(game).gives<number>(),
  /** What Admiral knew of the player's fleet, if it was the opponent. */
  recognition: takes(game).gives<Recognition | null>(),
  /** Drops whatever is still being worked out for an ending. */
  leaveEnding: takes(nothing).gives<null>(),
};
