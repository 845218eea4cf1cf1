// Sets the player's accuracy against what each of the computer's levels reaches under the same rules.
import { LEVELS, type Level } from '../game/sides';
import { BATTLE_BOATS_MIXED, CLASSIC, rulesKey, SALVO, SEA_BATTLE } from '../rules/rules';
import { sumOf } from '../sums';

type Marks = Readonly<Record<Level, number>>;

/** Each level's accuracy in percent, by `rulesKey`, as `npm run bench:accuracy` measures it. */
export const LEVEL_MARKS: ReadonlyMap<string, Marks> = new Map([
  [rulesKey(CLASSIC), { cadet: 23, lieutenant: 56, captain: 78, admiral: 97 }],
  [rulesKey(BATTLE_BOATS_MIXED), { cadet: 31, lieutenant: 72, captain: 86, admiral: 100 }],
  [rulesKey(SALVO), { cadet: 25, lieutenant: 55, captain: 68, admiral: 93 }],
  [rulesKey(SEA_BATTLE), { cadet: 38, lieutenant: 68, captain: 80, admiral: 99 }],
]);

/** A rank rests on the latest `most` games in which the player fired at least `shots`. */
export const RANKED_GAMES = { fewest: 3, most: 10, shots: 10 } as const;

export interface RankedGame {
  /** One of the keys of `LEVEL_MARKS`. */
  readonly key: string;
  /** From 0 to 1. */
  readonly accuracy: number;
}

export interface Rank {
  /** The strongest level whose mark the player reaches, and never less than the weakest. */
  readonly level: Level;
  readonly next: Level | null;
  /** In whole percent, so that the figures shown are the ones compared. */
  readonly accuracy: number;
  /** What each level would have reached over the same mix of rules. */
  readonly marks: Marks;
}

/** None until there are games enough. */
export function rankOf(games: readonly RankedGame[]): Rank | null {
  if (games.length < RANKED_GAMES.fewest) return null;
  const mean = (percentOf: (game: RankedGame) => number): number =>
    Math.round(sumOf(games, percentOf) / games.length);
  const markOf = (level: Level): number => mean(({ key }) => LEVEL_MARKS.get(key)![level]);

  const accuracy = mean((game) => 100 * game.accuracy);
  const level = LEVELS.findLast((each) => accuracy >= markOf(each)) ?? LEVELS[0];
  return {
    level,
    next: LEVELS[LEVELS.indexOf(level) + 1] ?? null,
    accuracy,
    marks: Object.fromEntries(LEVELS.map((each) => [each, markOf(each)])) as Marks,
  };
}
