import { setImmediate } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { RepairProgress } from '../../../contract/shell';
import { GameInventory, isOfFormat2, type Liveness } from './game-inventory';
import { RecoveredGames } from './recovered-games';
import type { RepairSource } from './source';
import { byColumn, GAME_COLUMNS } from './trees';

export interface GamesReport {
  readonly kept: number;
  /** How many of those kept are a backup's copy. */
  readonly fromBackups: number;
  /** How many of those kept had ended, and are unfinished again. */
  readonly lostResults: number;
  readonly lost: number;
  /** The damage hides which games there were, so more may be lost. */
  readonly maybeMore: boolean;
  /** The damage hides which games were deleted, so one that is kept may have been. */
  readonly maybeDeleted: boolean;
}

/** The repair yields this often, since used SQL statements are freed only between tasks. */
export const ROWS_PER_BATCH = 100;

/** The newest file that holds a game, or shows that it was deleted, decides whether it is live. */
function livenessIn(newer: readonly GameInventory[], id: string, ofFormat2: boolean): Liveness {
  let unsure = false;
  for (const list of newer) {
    const liveness = list.liveness(id, ofFormat2);
    if (liveness === 'deleted') return liveness;
    unsure ||= liveness === 'unsure';
    if (list.held.has(id)) break;
  }
  return unsure ? 'unsure' : 'live';
}

/**
 * The sources are the damaged file and then its backups, newest first. An orphaned index, or the list
 * of deletions, may name one of the `puzzles`, which is then no game.
 */
export async function recoverGames(
  target: Database,
  sources: readonly RepairSource[],
  puzzles: ReadonlySet<string>,
  onProgress: (progress: RepairProgress) => void,
): Promise<GamesReport> {
  const finished = new Set<string>();
  const lists = sources.map((source) => new GameInventory(source, finished));
  const total = lists.reduce((sum, { held }) => sum + held.size, 0);
  const games = new RecoveredGames(target, sources);
  const [deleted, fromBackups, lost] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let [done, maybeDeleted] = [0, false];

  for (const [age, list] of lists.entries()) {
    const newer = lists.slice(0, age);
    for (const { id, row, unsure } of list.rows()) {
      if (done++ % ROWS_PER_BATCH === 0) {
        onProgress({ done: done - 1, total: Math.max(done, total) });
        await setImmediate();
      }
      const liveness = livenessIn(newer, id, isOfFormat2(row));
      if (liveness === 'deleted') {
        deleted.add(id);
        continue;
      }
      const isNew = !games.has(id);
      if (!games.offer(byColumn(GAME_COLUMNS, row.values))) continue;
      if (age > 0) fromBackups.add(id);
      if (isNew && (unsure || liveness === 'unsure')) maybeDeleted = true;
    }
    for (const id of list.held)
      if (!games.has(id) && livenessIn(newer, id, false) === 'live') lost.add(id);
    for (const id of list.deleted)
      if (livenessIn([...newer, list], id, true) === 'deleted') deleted.add(id);
  }

  const noteDeleted = target.prepare('INSERT OR IGNORE INTO deleted_games VALUES (?)');
  const isGone = (id: string): boolean => !games.has(id) && !puzzles.has(id);
  for (const id of deleted) if (isGone(id)) noteDeleted.run(id);
  return {
    kept: games.count,
    fromBackups: fromBackups.size,
    lostResults: [...finished].filter((id) => games.isUnfinished(id)).length,
    lost: [...lost].filter(isGone).length,
    maybeMore: !lists[0]?.isWhole,
    maybeDeleted,
  };
}
