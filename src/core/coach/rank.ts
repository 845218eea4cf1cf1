// The one measure of a person's skill: the level whose accuracy, under the same rules, is nearest to theirs.
import { accuracyOf, meanByShots, type Graded } from '../analysis/grading';
import { LEVELS, type Level } from '../game/sides';
import {
  ARSENAL,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  QUICK,
  rulesKey,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../rules/rules';

/** The least accuracy for each level, in whole percent. */
type Marks = Readonly<Record<Level, number>>;

const marksBy = (markOf: (level: Level, index: number) => number): Marks =>
  Object.fromEntries(LEVELS.map((level, index) => [level, markOf(level, index)])) as Marks;

/** From each level's accuracy, weakest first, as `npm run bench -- accuracy` measures it. */
const midway = (...accuracies: number[]): Marks =>
  marksBy((_, index) => index && Math.ceil((accuracies[index - 1]! + accuracies[index]!) / 2));

/** By `rulesKey`, so that they serve any house rules that play alike. */
export const LEVEL_MARKS: ReadonlyMap<string, Marks> = new Map([
  [rulesKey(QUICK), midway(36, 65, 86, 98)],
  [rulesKey(CLASSIC), midway(23, 56, 78, 97)],
  [rulesKey(ARSENAL), midway(22, 57, 87, 100)],
  [rulesKey(BATTLE_BOATS_MIXED), midway(31, 72, 86, 100)],
  [rulesKey(SALVO), midway(25, 55, 68, 93)],
  [rulesKey(SEA_BATTLE), midway(38, 68, 80, 99)],
]);

/**
 * A rank rests on the latest `most` games in which the player fired at least `shots`.
 * Under rules with weapons, a turn counts as one shot throughout.
 */
export const RANKED_GAMES = { fewest: 3, most: 10, shots: 10 } as const;

/** Whether a game against the computer is of a kind that counts. `key` is its `rulesKey`. */
export const isRankable = (game: { key: string; shots: number; assisted: boolean }): boolean =>
  !game.assisted && game.shots >= RANKED_GAMES.shots && LEVEL_MARKS.has(game.key);

const percentOf = (accuracy: number): number => Math.round(100 * accuracy);

const levelAt = (percent: number, marks: Marks): Level =>
  LEVELS.findLast((level) => percent >= marks[level])!;

/** The level that one side's shots in one game show. None if that game could not count for a rank. */
export function levelShown(rules: Rules, shots: readonly Graded[]): Level | null {
  const [marks, accuracy] = [LEVEL_MARKS.get(rulesKey(rules)), accuracyOf(shots)];
  if (!marks || accuracy === null || shots.length < RANKED_GAMES.shots) return null;
  return levelAt(percentOf(accuracy), marks);
}

export interface RankedGame {
  /** One of the keys of `LEVEL_MARKS`. */
  readonly key: string;
  /** From 0 to 1. */
  readonly accuracy: number;
  readonly shots: number;
}

export interface Rank {
  readonly level: Level;
  readonly next: Level | null;
  /** In whole percent, so that the figures shown are the ones compared. */
  readonly accuracy: number;
  /** Over the same mix of rules. */
  readonly marks: Marks;
}

/** None until there are games enough. Games that each show one level give that rank. */
export function rankOf(games: readonly RankedGame[]): Rank | null {
  if (games.length < RANKED_GAMES.fewest) return null;
  const mean = (figureOf: (game: RankedGame) => number): number =>
    Math.round(meanByShots(games, figureOf)!);
  const marks = marksBy((level) => mean(({ key }) => LEVEL_MARKS.get(key)![level]));
  const accuracy = mean((game) => percentOf(game.accuracy));
  const level = levelAt(accuracy, marks);
  return { level, next: LEVELS[LEVELS.indexOf(level) + 1] ?? null, accuracy, marks };
}
