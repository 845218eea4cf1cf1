import type { puzzleRecordOperations } from '../../contract/puzzles';
import { ok } from '../../core/result';
import type { Feature } from '../ipc/handlers';
import { PuzzleRecords } from '../store/puzzles/records';
import type { Stores } from '../store/stores';

export function puzzleRecordsFeature({
  database,
}: Stores): Feature<keyof typeof puzzleRecordOperations> {
  const records = new PuzzleRecords(database);
  return {
    handlers: {
      dailyPuzzle: () => ok(records.daily(Date.now())),
      unfinishedPuzzles: () => ok(records.unfinished()),
      puzzleStatistics: () => ok(records.statistics()),
    },
  };
}
