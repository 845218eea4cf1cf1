import type { RepairProgress } from '../../../contract/shell';
import { errorCode } from '../../system/file-locks';
import { listBackups } from '../backups';
import { connectToWrite } from '../connection';
import { createDatabase } from '../database';
import { MIGRATIONS } from '../migrations';
import { recoverGames, type GamesReport } from './recover-games';
import { recoverProfile, type ProfileReport } from './recover-profile';
import { recoverPuzzles, type PuzzlesReport } from './recover-puzzles';
import { PageFile } from './page-file';
import { headerOf } from './freelist';
import { RepairSource } from './source';

export type RepairReport = GamesReport & ProfileReport & { readonly puzzles: PuzzlesReport };

/**
 * Even a damaged backup may hold a game that nothing else does. One that cannot be opened is
 * skipped.
 */
function openBackup(path: string): RepairSource[] {
  let file: PageFile | undefined;
  try {
    file = new PageFile(path);
    if (file.pageCount > 0 && (headerOf(file)?.format ?? 0) <= MIGRATIONS.length)
      return [new RepairSource(file)];
  } catch (error) {
    if (!/^E[A-Z]+$/.test(errorCode(error))) throw error;
  }
  file?.close();
  return [];
}

/** Writes `newFile` from all that can be read in `file` and its backups, and changes none of them. */
export async function repairInto(
  newFile: string,
  file: string,
  onProgress: (progress: RepairProgress) => void,
): Promise<RepairReport> {
  const damaged = new PageFile(file);
  const open: { close(): unknown }[] = [damaged];
  try {
    const backups = listBackups(file).flatMap(({ path }) => openBackup(path));
    open.push(...backups.map((backup) => backup.file));
    const sources = [new RepairSource(damaged), ...backups];
    createDatabase(newFile);
    const target = connectToWrite(newFile);
    open.push(target);
    target.exec('BEGIN');
    const profile = await recoverProfile(target, sources);
    const puzzles = await recoverPuzzles(target, sources);
    const games = await recoverGames(target, sources, puzzles.ids, onProgress);
    target.exec('COMMIT');
    return { ...games, ...profile, puzzles: puzzles.report };
  } finally {
    for (const each of open) each.close();
  }
}
