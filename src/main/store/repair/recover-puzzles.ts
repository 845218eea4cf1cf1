import { setImmediate } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { isFurtherOn, type Progress } from '../puzzles/progress';
import { parsePuzzleRow, PUZZLE_COLUMNS, type StoredPuzzle } from '../puzzles/row';
import { replaysToSolve } from '../puzzles/solved';
import { PuzzleStore } from '../puzzles/store';
import { ROWS_PER_BATCH } from './recover-games';
import { GAP, type RepairSource, type Row } from './source';
import { byColumn, DELETED_GAMES, PUZZLES, PUZZLES_PLAYED, type Tree } from './trees';

export interface PuzzlesReport {
  readonly kept: number;
  /** How many of those kept are a backup's copy. */
  readonly fromBackups: number;
  readonly lost: number;
  /** The damage hides which puzzles there were, so more may be lost. */
  readonly maybeMore: boolean;
}

interface Ids {
  readonly ids: ReadonlySet<string>;
  readonly whole: boolean;
}

/** What one file says of its puzzles. */
interface Inventory {
  readonly source: RepairSource;
  readonly held: Ids;
  readonly deleted: Ids;
}

function idsIn(source: RepairSource, tree: Tree, column: number): Ids {
  const ids = new Set<string>();
  let whole = true;
  for (const row of source.rows(tree))
    if (row === GAP) whole = false;
    else if (!row.orphaned || source.freelist === 'whole') ids.add(String(row.values[column]));
  return { ids, whole };
}

function inventoryOf(source: RepairSource): Inventory {
  const [table, index] = [idsIn(source, PUZZLES, 0), idsIn(source, PUZZLES_PLAYED, 2)];
  const held = { ids: new Set([...table.ids, ...index.ids]), whole: table.whole || index.whole };
  return { source, held, deleted: idsIn(source, DELETED_GAMES, 0) };
}

/** The newest file that holds a puzzle, or shows that it was deleted, decides. */
function wasDeleted(inventories: readonly Inventory[], id: string): boolean {
  for (const { held, deleted } of inventories) {
    if (held.ids.has(id)) return false;
    if (deleted.ids.has(id) || (held.whole && !deleted.whole)) return true;
  }
  return false;
}

function replayed({ values }: Row): StoredPuzzle | undefined {
  const stored = parsePuzzleRow(byColumn(PUZZLE_COLUMNS, values));
  return stored && stored.solved === replaysToSolve(stored) ? stored : undefined;
}

const isUntouched = ({ origin, moves, hints }: StoredPuzzle): boolean =>
  origin === 'made' && moves.length === 0 && hints === 0;

/** The sources are the damaged file and then its backups, newest first. `ids` are those kept or lost. */
export async function recoverPuzzles(
  target: Database,
  sources: readonly RepairSource[],
): Promise<{ report: PuzzlesReport; ids: ReadonlySet<string> }> {
  const store = new PuzzleStore(target);
  const noteDeleted = target.prepare('INSERT OR IGNORE INTO deleted_games VALUES (?)');
  const inventories = sources.map(inventoryOf);
  const kept = new Map<string, Progress>();
  const [fromBackups, live, wanted] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let done = 0;

  for (const [age, { source, held }] of inventories.entries()) {
    const untouched = new Set<string>();
    for (const row of source.rows(PUZZLES)) {
      if (++done % ROWS_PER_BATCH === 0) await setImmediate();
      if (row === GAP) continue;
      const id = String(row.values[0]);
      if (kept.get(id)?.solved) continue;
      if (wasDeleted(inventories, id)) {
        noteDeleted.run(id);
        continue;
      }
      const stored = replayed(row);
      if (!stored || !isFurtherOn(stored, kept.get(id))) continue;
      if (isUntouched(stored)) {
        untouched.add(id);
        continue;
      }
      store.add(stored);
      const { solved, playMs, playedAt } = stored;
      kept.set(id, { solved, playMs, playedAt });
      if (age > 0) fromBackups.add(id);
    }
    for (const id of held.ids) {
      if (wasDeleted(inventories, id)) continue;
      live.add(id);
      if (!untouched.has(id)) wanted.add(id);
    }
  }

  const lost = [...wanted].filter((id) => !kept.has(id)).length;
  const maybeMore = !inventories[0]?.held.whole;
  return {
    report: { kept: kept.size, fromBackups: fromBackups.size, lost, maybeMore },
    ids: new Set([...live, ...kept.keys()]),
  };
}
