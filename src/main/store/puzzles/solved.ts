// Puzzles that come from elsewhere, or go there, are believed only as far as they replay.
import type { Database } from 'better-sqlite3';
import { replayMoves } from '../../../core/puzzles/marks';
import { isSolved } from '../../../core/puzzles/reading';
import { ReadableTable, unlessDamaged } from '../readable-rows';
import { parsePuzzleRow, type StoredPuzzle } from './row';

export const replaysToSolve = ({ puzzle, moves }: StoredPuzzle): boolean =>
  isSolved(puzzle, replayMoves(puzzle, moves).marks);

/** Every solved puzzle, reading round any damage. `onUnreadable` hears of each that is left out. */
export function* readableSolves(
  database: Database,
  onUnreadable: () => void,
): Generator<StoredPuzzle> {
  let met = 0;
  const table = new ReadableTable(database, 'puzzles');
  for (const row of table.rows()) {
    if (!row.solved) continue;
    met++;
    const stored = parsePuzzleRow(row);
    if (stored && replaysToSolve(stored)) yield stored;
    else onUnreadable();
  }
  // The index still counts the rows that are out of reach.
  const count = 'SELECT count(*) FROM puzzles INDEXED BY puzzles_played WHERE solved = 1';
  const listed = unlessDamaged(() => database.prepare<[], number>(count).pluck().get()) ?? 0;
  for (; met < listed; met++) onUnreadable();
}
