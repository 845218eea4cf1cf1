import { writeFile } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import { ok, type Result } from '../engine/result';
import { GameStore } from '../store/games';
import { writeExport } from './file';
import { GAMES_A_REPORT, type OnProgress } from './progress';
import type { TimedGame } from './record';

export interface ExportJob {
  readonly databaseFile: string;
  readonly file: string;
  /** Without one, every finished game. */
  readonly id?: string;
  readonly now: number;
}

export interface Exported {
  readonly file: string;
  readonly written: number;
  /** The ids of the games that were left out. */
  readonly unreadable: readonly string[];
}

/** Replays each game as it goes: one damaged game would make the whole file useless. */
export async function exportGames(
  { databaseFile, file, id, now }: ExportJob,
  onProgress: OnProgress,
): Promise<Result<Exported>> {
  const database = new Sqlite(databaseFile, { readonly: true });
  try {
    const games = new GameStore(database, console.error);
    const finished = games.finishedTimes(id);
    const unreadable: string[] = [];
    function* readable(): Generator<TimedGame> {
      for (const [done, { id, ...times }] of finished.entries()) {
        if (done % GAMES_A_REPORT === 0)
          onProgress({ stage: 'writing', done, total: finished.length });
        const game = games.loadFinished(id);
        if (game.ok) yield { game: game.value, ...times };
        else unreadable.push(id);
      }
    }
    await writeFile(file, writeExport(readable(), now), { flush: true });
    return ok({ file, written: finished.length - unreadable.length, unreadable });
  } finally {
    database.close();
  }
}
