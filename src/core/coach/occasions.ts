// What is worth celebrating in a history. Nothing is stored: it all follows from the games.
import { meanByShots } from '../analysis/grading';
import { LEVELS, type Level } from '../game/sides';
import { RULE_SETS, rulesKey } from '../rules/rules';
import { isRankable, LEVEL_MARKS, RANKED_GAMES, rankOf, type RankedGame } from './rank';

/** How long a game took under the rules of that name: in turns if they are `armed`, or else in shots. */
export interface RuledScore {
  readonly rules: string;
  readonly score: number;
  readonly armed: boolean;
}

/** One of the player's own finished games against the computer. */
export interface PlayedGame extends RuledScore {
  readonly id: string;
  readonly finishedAt: number;
  /** The `rulesKey` of its rules. */
  readonly key: string;
  readonly level: Level;
  readonly won: boolean;
  readonly assisted: boolean;
  /** Null until it is reviewed. */
  readonly accuracy: number | null;
  /** For a daily that counts towards a streak: its date, as a number that rises by one each day. */
  readonly day: number | null;
  /** For a daily that beat its par. */
  readonly underPar: { readonly score: number; readonly par: number } | null;
}

type Feat =
  /** `wonBefore` is set if an earlier win did not count, for a hint or for house rules. */
  | { readonly kind: 'first-win'; readonly level: Level; readonly wonBefore: boolean }
  | { readonly kind: 'rank'; readonly level: Level }
  | { readonly kind: 'par'; readonly score: number; readonly par: number }
  | { readonly kind: 'streak'; readonly weeks: number }
  | ({ readonly kind: 'best'; readonly fewer: number } & RuledScore);

/** A feat, and the game that earned it. */
export type Occasion = Feat & Pick<PlayedGame, 'id' | 'finishedAt'>;

const STANDARD_KEYS = new Set(RULE_SETS.map(rulesKey));

/** House rules can make a win as easy as a coin toss, so only a standard game beats an opponent. */
export const beatsOpponent = (game: Pick<PlayedGame, 'won' | 'assisted' | 'key'>): boolean =>
  game.won && !game.assisted && STANDARD_KEYS.has(game.key);

/** Is shown every game in order of play, and says what each has earned. */
type Watcher = (game: PlayedGame) => Feat | null;

function firstWins(): Watcher {
  const [beaten, won] = [new Set<Level>(), new Set<Level>()];
  return (game) => {
    const { level } = game;
    const wonBefore = won.has(level);
    if (game.won) won.add(level);
    if (!beatsOpponent(game) || beaten.has(level)) return null;
    beaten.add(level);
    return { kind: 'first-win', level, wonBefore };
  };
}

/** Rounding adds less than this to a rank's per cent, so one further short of a mark cannot reach it. */
const ROUNDING = 2;

/** A quick test that spares a long history most of its ranking. */
const isNear = (level: Level, games: readonly RankedGame[]): boolean =>
  meanByShots(games, ({ key, accuracy }) => LEVEL_MARKS.get(key)![level] - 100 * accuracy)! <
  ROUNDING;

function promotions(): Watcher {
  let latest: RankedGame[] = [];
  let highest = -1;
  return ({ key, accuracy, score: shots, assisted }) => {
    const counts = isRankable({ key, shots, assisted });
    const next = LEVELS[highest + 1];
    if (!counts || accuracy === null || !next) return null;
    latest = [...latest, { key, accuracy, shots }].slice(-RANKED_GAMES.most);
    const level = isNear(next, latest) && rankOf(latest)?.level;
    if (!level || LEVELS.indexOf(level) <= highest) return null;
    highest = LEVELS.indexOf(level);
    return { kind: 'rank', level };
  };
}

const pars: Watcher = ({ underPar }) => underPar && { kind: 'par', ...underPar };

const weeksIn = (days: number): number => Math.floor(days / 7);

/** Yesterday's daily may be finished after today's, and so join two runs of days. */
function streaks(): Watcher {
  /** Each run's length is right at its two ends. */
  const runs = new Map<number, number>();
  return ({ day }) => {
    if (day === null || runs.has(day)) return null;
    const [before, after] = [runs.get(day - 1) ?? 0, runs.get(day + 1) ?? 0];
    const length = before + 1 + after;
    for (const end of [day - before, day, day + after]) runs.set(end, length);
    const weeks = weeksIn(length);
    return weeks > weeksIn(Math.max(before, after)) ? { kind: 'streak', weeks } : null;
  };
}

/** The first win under some rules sets a record, and breaks none. */
function bests(): Watcher {
  const fewest = new Map<string, number>();
  return ({ won, assisted, rules, key, score, armed }) => {
    const record = fewest.get(key);
    if (!won || assisted || score >= (record ?? Infinity)) return null;
    fewest.set(key, score);
    return record === undefined
      ? null
      : { kind: 'best', rules, score, armed, fewer: record - score };
  };
}

/** Every occasion in `games`, which are in order of play. Within a game the rarest comes first. */
export function occasionsIn(games: Iterable<PlayedGame>): Occasion[] {
  const watchers = [firstWins(), promotions(), streaks(), pars, bests()];
  const occasions: Occasion[] = [];
  for (const game of games)
    for (const watch of watchers) {
      const feat = watch(game);
      if (feat) occasions.push({ ...feat, id: game.id, finishedAt: game.finishedAt });
    }
  return occasions;
}
