// Puts a new database in the place of a damaged one, so that a kill at any moment loses nothing.
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { despiteLocks } from '../files/locks';
import { folderOf, stamp } from './backups';
import { flush } from './connection';

const ASIDE = 'damaged-';
const PARTS = ['', '-wal', '-shm', '-journal'];

export const asideFolder = (file: string, now: number): string =>
  join(dirname(file), ASIDE + stamp(now));

/** Their names, oldest first. */
export const listAsideFolders = (file: string): string[] =>
  readdirSync(dirname(file))
    .filter((name) => name.startsWith(ASIDE))
    .sort();

/** Holds the work in progress. A file in it that is named after an aside folder is complete. */
const workshopOf = (file: string): string => `${file}.repairing`;

const move = (from: string, to: string): Promise<void> => despiteLocks(() => rename(from, to));
const clear = (folder: string): Promise<void> =>
  despiteLocks(() => rm(folder, { recursive: true, force: true }));

/** Can be run again from any point. If it fails, what it moved is put back. */
async function swapIn(file: string, complete: string): Promise<void> {
  const aside = join(dirname(file), basename(complete));
  const asideOf = (part: string): string => join(aside, basename(file) + part);
  await mkdir(aside, { recursive: true });
  try {
    for (const part of PARTS) if (existsSync(file + part)) await move(file + part, asideOf(part));
    await move(complete, file);
  } catch (error) {
    for (const part of PARTS) if (existsSync(asideOf(part))) await move(asideOf(part), file + part);
    await despiteLocks(() => rmdir(aside));
    await despiteLocks(() => rm(complete));
    throw error;
  }
}

/** Has `write` make a database, then moves the closed `file` into `aside` to make way for it. */
export async function replaceDatabase<T>(
  file: string,
  aside: string,
  write: (newFile: string) => T,
): Promise<Awaited<T>> {
  const workshop = workshopOf(file);
  const [newFile, complete] = [join(workshop, 'new.db'), join(workshop, basename(aside))];
  await clear(workshop);
  await mkdir(workshop);
  try {
    const result = await write(newFile);
    flush(newFile);
    await move(newFile, complete);
    await swapIn(file, complete);
    return result;
  } finally {
    if (!existsSync(complete)) await clear(workshop);
  }
}

/** Completes a replacement that a kill cut short, or clears it away if it was not ready. */
export async function settleReplacement(file: string): Promise<void> {
  const workshop = workshopOf(file);
  if (!existsSync(workshop)) return;
  const complete = (await readdir(workshop)).find((name) => name.startsWith(ASIDE));
  if (complete) await swapIn(file, join(workshop, complete));
  await clear(workshop);
}

/** For a start with no games: backups of an empty database would soon push these out. */
export async function setBackupsAside(file: string, aside: string): Promise<void> {
  if (existsSync(folderOf(file))) await move(folderOf(file), join(aside, 'backups'));
}
