import type { Database } from 'better-sqlite3';
import type { DailyDay } from '../../contract/challenges';
import { beats } from '../../core/challenges/score';
import { isLate } from './lateness';

interface DailyRow extends Pick<DailyDay, 'date' | 'id' | 'standing' | 'par'> {
  readonly shots: number | null;
  readonly assisted: number | null;
  readonly hunting: number;
}

interface BeatenPar {
  readonly id: string;
  readonly score: number;
  readonly par: number;
}

/** Best first. */
const STANDINGS = ['played', 'late', 'under-way', 'resigned'];

/** `games` are one date's, in order of play. */
function dayOf(games: readonly DailyRow[]): DailyDay[] {
  const [best] = games.toSorted(
    (a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing),
  );
  if (!best) return [];
  const scored = games.filter(({ shots }) => shots !== null);
  const { id, shots, assisted, hunting } =
    scored.find((game) => !game.assisted) ??
    games.find((game) => game.hunting) ??
    scored[0] ??
    best;
  const score = shots === null ? null : { shots, assisted: assisted === 1 };
  const { date, standing, par } = best;
  return [{ date, standing, id, score, hunting: hunting === 1, par }];
}

/** What the player has made of each date's challenge. */
export class DailyStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. */
  days(): DailyDay[] {
    const games = this.database
      .prepare<[], DailyRow>(
        `SELECT games.daily AS date, id, par, unsettled AS hunting,
           iif(won, shots, shots + hunt_shots) AS shots, assisted OR hunt_assisted AS assisted,
           CASE WHEN NOT finished THEN 'under-way' WHEN results.daily IS NULL THEN 'resigned'
             WHEN late THEN 'late' ELSE 'played' END AS standing
         FROM games LEFT JOIN results ON game_id = id LEFT JOIN pars ON pars.date = games.daily
         WHERE games.daily NOT NULL AND NOT games.someone_elses
         ORDER BY games.daily, games.play_order`,
      )
      .all();
    return [...Map.groupBy(games, ({ date }) => date).values()].flatMap(dayOf);
  }

  /** Oldest first, of the dates whose par has been worked out. */
  beatenPars(): BeatenPar[] {
    return this.days().flatMap(({ id, score, par }) =>
      score && par !== null && beats(score, par) ? [{ id, score: score.shots, par }] : [],
    );
  }

  /** Null until it has been worked out. */
  parOf(date: string): number | null {
    const query = this.database.prepare<[string], number>('SELECT par FROM pars WHERE date = ?');
    return query.pluck().get(date) ?? null;
  }

  savePar(date: string, par: number): void {
    this.database.prepare('REPLACE INTO pars VALUES (?, ?)').run(date, par);
  }

  /** Whether a game of `date` is under way, and a move in it at `now` would still be in time. */
  isStillInTime(date: string, now: number): boolean {
    return this.database
      .prepare<[string], number>(
        `SELECT played_at FROM games
         WHERE daily = ? AND NOT finished AND NOT late AND NOT someone_elses`,
      )
      .pluck()
      .all(date)
      .some((playedAt) => !isLate(date, playedAt, now));
  }

  /** The dates that count towards a streak, or that would without one game. */
  datesInTime(without = ''): Set<string> {
    return new Set(
      this.database
        .prepare<[string], string>(
          `SELECT games.daily FROM games JOIN results ON game_id = id
           WHERE games.daily NOT NULL AND results.daily NOT NULL AND NOT late AND id != ?`,
        )
        .pluck()
        .all(without),
    );
  }
}
