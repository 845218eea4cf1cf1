import type { Database } from 'better-sqlite3';
import { occasionsIn, type Occasion, type PlayedGame } from '../../../core/coach/occasions';
import { DailyStore } from '../dailies';
import { countsFor, SCORE } from '../results';

type Flag = 'won' | 'assisted' | 'armed';
type Row = Omit<PlayedGame, Flag | 'underPar'> & Record<Flag, number>;

function* playedGames(database: Database): Generator<PlayedGame> {
  const underPar = new Map(
    new DailyStore(database).beatenPars().map(({ id, score, par }) => [id, { score, par }]),
  );
  // Any other loss can earn nothing.
  const rows = database.prepare<[], Row>(
    `SELECT game_id AS id, finished_at AS finishedAt, rules, rules_key AS key, opponent AS level,
       won, assisted, ${SCORE} AS score, turns IS NOT NULL AS armed, accuracy,
       iif(daily IS NULL OR (SELECT late FROM games WHERE games.id = game_id), NULL,
         unixepoch(daily) / 86400) AS day
     FROM results WHERE ${countsFor('statistics')} AND NOT someone_elses
       AND (won OR accuracy IS NOT NULL OR daily IS NOT NULL)
     ORDER BY play_order`,
  );
  for (const row of rows.iterate())
    yield {
      ...row,
      won: row.won === 1,
      assisted: row.assisted === 1,
      armed: row.armed === 1,
      underPar: underPar.get(row.id) ?? null,
    };
}

/** The occasions of the player's own games, the oldest first, or only those of the game `id`. */
export const storedOccasions = (database: Database, id?: string): Occasion[] =>
  occasionsIn(playedGames(database)).filter((occasion) => id === undefined || occasion.id === id);
