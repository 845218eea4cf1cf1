import { stat, writeFile } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import { ok, type Result } from '../../core/result';
import { FinishedGames } from '../store/finished-games';
import type { WholeGame } from '../store/games';
import { reusingStatements } from '../store/statements';
import { writeExport } from './export-format';
import { SIZE_LIMIT } from './size-limit';
import { GAMES_A_REPORT, type OnProgress } from './progress';

export interface ExportJob {
  readonly databaseFile: string;
  readonly file: string;
  /** Without one, every finished game. */
  readonly id?: string;
  readonly now: number;
}

export interface Exported {
  readonly file: string;
  readonly bytes: number;
  /** The most bytes that an import takes. */
  readonly limit: number;
  readonly written: number;
  /** The ids of the games that were left out. */
  readonly unreadable: readonly string[];
}

/** Replays each game as it goes: one damaged game would make the whole file useless. */
export async function exportGames(
  { databaseFile, file, id, now }: ExportJob,
  onProgress: OnProgress,
): Promise<Result<Exported>> {
  const database = reusingStatements(new Sqlite(databaseFile, { readonly: true }));
  try {
    // One snapshot, so that a game deleted meanwhile is not taken for a damaged one.
    database.exec('BEGIN');
    const finished = new FinishedGames(database, id);
    const total = finished.ids.length;
    const unreadable: string[] = [];
    function* readable(): Generator<WholeGame> {
      for (const [done, id] of finished.ids.entries()) {
        if (done % GAMES_A_REPORT === 0) onProgress({ stage: 'writing', done, total });
        const whole = finished.load(id);
        if (whole) yield whole;
        else unreadable.push(id);
      }
    }
    await writeFile(file, writeExport(readable(), now), { flush: true });
    const { size: bytes } = await stat(file);
    return ok({ file, bytes, limit: SIZE_LIMIT, written: total - unreadable.length, unreadable });
  } finally {
    database.close();
  }
}
