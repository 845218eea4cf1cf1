// Puts a new database in the place of a damaged one, so that a kill at any moment loses nothing.
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { retryIfLocked } from '../system/file-locks';
import { backupFolderOf, fileTimestamp } from './backups';
import { flush } from './connection';

const QUARANTINE_PREFIX = 'damaged-';
const PARTS = ['', '-wal', '-shm', '-journal'];

export const quarantineFolder = (file: string, now: number): string =>
  join(dirname(file), QUARANTINE_PREFIX + fileTimestamp(now));

/** Their names, oldest first. */
export const listQuarantineFolders = (file: string): string[] =>
  readdirSync(dirname(file))
    .filter((name) => name.startsWith(QUARANTINE_PREFIX))
    .sort();

/** Holds the work in progress. A file in it that is named after a quarantine folder is complete. */
const workFolderOf = (file: string): string => `${file}.repairing`;

const move = (from: string, to: string): Promise<void> => retryIfLocked(() => rename(from, to));
const clear = (folder: string): Promise<void> =>
  retryIfLocked(() => rm(folder, { recursive: true, force: true }));

/** Can be run again from any point. If it fails, what it moved is put back. */
async function swapIn(file: string, complete: string): Promise<void> {
  const quarantine = join(dirname(file), basename(complete));
  const quarantined = (part: string): string => join(quarantine, basename(file) + part);
  await mkdir(quarantine, { recursive: true });
  try {
    for (const part of PARTS)
      if (existsSync(file + part)) await move(file + part, quarantined(part));
    await move(complete, file);
  } catch (error) {
    for (const part of PARTS)
      if (existsSync(quarantined(part))) await move(quarantined(part), file + part);
    await retryIfLocked(() => rmdir(quarantine));
    await retryIfLocked(() => rm(complete));
    throw error;
  }
}

/** Has `write` make a database, then moves the closed `file` into `quarantine` to make way for it. */
export async function replaceDatabase<T>(
  file: string,
  quarantine: string,
  write: (newFile: string) => T,
): Promise<Awaited<T>> {
  const workFolder = workFolderOf(file);
  const [newFile, complete] = [join(workFolder, 'new.db'), join(workFolder, basename(quarantine))];
  await clear(workFolder);
  await mkdir(workFolder);
  try {
    const result = await write(newFile);
    flush(newFile);
    await move(newFile, complete);
    await swapIn(file, complete);
    return result;
  } finally {
    if (!existsSync(complete)) await clear(workFolder);
  }
}

/** Completes a replacement that a kill cut short, or clears it away if it was not ready. */
export async function resumeReplacement(file: string): Promise<void> {
  const workFolder = workFolderOf(file);
  if (!existsSync(workFolder)) return;
  const complete = (await readdir(workFolder)).find((name) => name.startsWith(QUARANTINE_PREFIX));
  if (complete) await swapIn(file, join(workFolder, complete));
  await clear(workFolder);
}

/** For a start with no games: backups of an empty database would soon push these out. */
export async function quarantineBackups(file: string, quarantine: string): Promise<void> {
  if (existsSync(backupFolderOf(file)))
    await move(backupFolderOf(file), join(quarantine, 'backups'));
}
