import { setImmediate } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { RepairProgress } from '../../../contract/shell';
import { GameList, isOfFormat2, type Standing } from './game-list';
import { Rescue } from './rescue';
import type { Source } from './source';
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

/** Used SQL statements are freed only between tasks. */
export const ROWS_A_BATCH = 100;

/** The newest file that holds a game, or shows that it was deleted, has the last word. */
function standingIn(newer: readonly GameList[], id: string, ofFormat2: boolean): Standing {
  let unsure = false;
  for (const list of newer) {
    const standing = list.standing(id, ofFormat2);
    if (standing === 'deleted') return standing;
    unsure ||= standing === 'unsure';
    if (list.held.has(id)) break;
  }
  return unsure ? 'unsure' : 'live';
}

/** The sources are the damaged file and then its backups, newest first. */
export async function carryGames(
  target: Database,
  sources: readonly Source[],
  onProgress: (progress: RepairProgress) => void,
): Promise<GamesReport> {
  const finished = new Set<string>();
  const lists = sources.map((source) => new GameList(source, finished));
  const total = lists.reduce((sum, { held }) => sum + held.size, 0);
  const rescue = new Rescue(target, sources);
  const [deleted, fromBackups, lost] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let [done, maybeDeleted] = [0, false];

  for (const [age, list] of lists.entries()) {
    const newer = lists.slice(0, age);
    for (const { id, row, unsure } of list.rows()) {
      if (done++ % ROWS_A_BATCH === 0) {
        onProgress({ done: done - 1, total: Math.max(done, total) });
        await setImmediate();
      }
      const standing = standingIn(newer, id, isOfFormat2(row));
      if (standing === 'deleted') {
        deleted.add(id);
        continue;
      }
      const isNew = !rescue.has(id);
      if (!rescue.offer(byColumn(GAME_COLUMNS, row.values))) continue;
      if (age > 0) fromBackups.add(id);
      if (isNew && (unsure || standing === 'unsure')) maybeDeleted = true;
    }
    for (const id of list.held)
      if (!rescue.has(id) && standingIn(newer, id, false) === 'live') lost.add(id);
    for (const id of list.deleted)
      if (standingIn([...newer, list], id, true) === 'deleted') deleted.add(id);
  }

  const noteDeleted = target.prepare('INSERT INTO deleted_games VALUES (?)');
  for (const id of deleted) if (!rescue.has(id)) noteDeleted.run(id);
  return {
    kept: rescue.count,
    fromBackups: fromBackups.size,
    lostResults: [...finished].filter((id) => rescue.isUnfinished(id)).length,
    lost: [...lost].filter((id) => !rescue.has(id)).length,
    maybeMore: !lists[0]?.isWhole,
    maybeDeleted,
  };
}
