import { writeFile } from 'node:fs/promises';
import type { ExportSummary } from '../../contract/transfer';
import { ok, type Result } from '../../core/result';
import { readableAnswers } from '../store/drill-answers';
import { FinishedGames } from '../store/finished-games';
import type { PortableGame } from '../store/portable-games';
import type { StoredPuzzle } from '../store/puzzles/row';
import { readableSolves } from '../store/puzzles/solved';
import { openSnapshot } from '../store/connection';
import { formatExport, GAMES_PER_REPORT, type OnProgress } from './export-format';

export interface ExportJob {
  readonly databaseFile: string;
  readonly file: string;
  /** Without one, every finished game, answer to a drill and solved puzzle. */
  readonly id?: string;
}

/** Replays each game as it goes: one damaged game would make the whole file useless. */
export async function exportGames(
  { databaseFile, file, id }: ExportJob,
  onProgress: OnProgress,
): Promise<Result<ExportSummary>> {
  // So that a game deleted meanwhile is not taken for a damaged one.
  const database = openSnapshot(databaseFile);
  try {
    const finished = new FinishedGames(database, id);
    const total = finished.ids.length;
    const unreadable: string[] = [];
    function* readable(): Generator<PortableGame> {
      for (const [done, id] of finished.ids.entries()) {
        if (done % GAMES_PER_REPORT === 0) onProgress({ stage: 'writing', done, total });
        const portable = finished.load(id);
        if (portable) yield portable;
        else unreadable.push(id);
      }
    }
    const counts = { puzzles: 0, unreadablePuzzles: 0 };
    function* solves(): Generator<StoredPuzzle> {
      for (const solved of readableSolves(database, () => counts.unreadablePuzzles++)) {
        counts.puzzles++;
        yield solved;
      }
    }
    const puzzles = id === undefined ? solves() : [];
    const answers = id === undefined ? readableAnswers(database) : [];
    await writeFile(file, formatExport(readable(), answers, puzzles), { flush: true });
    return ok({ file, written: total - unreadable.length, unreadable, ...counts });
  } finally {
    database.close();
  }
}
