// The player's rank and recurring mistakes, from the stored reviews of their latest games against
// the computer.
import type { Database } from 'better-sqlite3';
import type { Mistakes, RankStanding } from '../../../contract/statistics';
import type { Judgement } from '../../../core/coach/lesson';
import type { MistakeKind } from '../../../core/coach/mistake-kinds';
import { mistakeTrends } from '../../../core/coach/mistake-trends';
import { LEVEL_MARKS, RANKED_GAMES, rankOf, type RankedGame } from '../../../core/coach/rank';
import { judgedSteps } from '../../../core/coach/steps';
import { firedBy, PLAYER } from '../../../core/game/sides';
import { countsFor, SCORE } from '../results';
import type { GameStore } from '../games';
import { ReviewStore } from '../reviews';
import { ownGames, type Selection } from './selection';

/** Habits change, so the kinds of mistake draw on no more games than this. */
const MISTAKE_GAMES = 40;

/** The player's shots in each game, passing over any that is damaged or due a new review. */
function huntsIn(database: Database, games: GameStore, ids: readonly string[]): Judgement[][] {
  const reviews = new ReviewStore(database);
  return ids.flatMap((id) => {
    const game = games.loadFinished(id);
    const steps = game.ok ? judgedSteps(game.value, reviews.load(id)) : undefined;
    return steps ? [firedBy(steps, PLAYER)] : [];
  });
}

export function mistakesIn(database: Database, games: GameStore, selection: Selection): Mistakes {
  const { where, parameters } = ownGames(selection);
  const latest = database
    .prepare<Selection['parameters'], string>(
      `SELECT game_id FROM results WHERE ${where} AND ${countsFor('statistics')}
         AND accuracy IS NOT NULL
       ORDER BY play_order DESC LIMIT ${MISTAKE_GAMES}`,
    )
    .pluck()
    .all(parameters);
  const hunts = huntsIn(database, games, latest.reverse());
  return { games: hunts.length, trends: mistakeTrends(hunts) };
}

/** The latest games that a rank may rest on, the latest first. */
function rankedGames<Row>(database: Database, condition: string): (Row & { id: string })[] {
  return database
    .prepare<[string], Row & { id: string }>(
      `SELECT game_id AS id, rules_key AS key, accuracy, ${SCORE} AS shots FROM results
       WHERE ${condition} AND ${countsFor('rank')} AND NOT someone_elses AND NOT assisted
         AND ${SCORE} >= ${RANKED_GAMES.shots} AND rules_key IN (SELECT value FROM json_each(?))
       ORDER BY play_order DESC LIMIT ${RANKED_GAMES.most}`,
    )
    .all(JSON.stringify([...LEVEL_MARKS.keys()]));
}

const REVIEWED = 'accuracy IS NOT NULL';

export function rankStanding(database: Database): RankStanding {
  const latest = rankedGames<RankedGame>(database, REVIEWED);
  return { rankedGames: latest.length, rank: rankOf(latest) };
}

/** The games that the rank would rest on if all were reviewed. */
export const rankableGames = (database: Database): { id: string; accuracy: number | null }[] =>
  rankedGames(database, 'TRUE');

export function habitToMend(database: Database, games: GameStore): MistakeKind | null {
  const latest = rankedGames(database, REVIEWED).slice(0, RANKED_GAMES.fewest);
  const ids = latest.map(({ id }) => id);
  // Advice is for the player as they are now, so the latest game, which comes first, must show it too.
  return mistakeTrends(huntsIn(database, games, ids)).find(({ counts }) => counts[0])?.kind ?? null;
}
