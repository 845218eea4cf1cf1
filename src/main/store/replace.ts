import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { folderOf, stamp, type Backup } from './backups';

export const asideFolder = (file: string, now: number): string =>
  join(dirname(file), `damaged-${stamp(now)}`);

/**
 * Moves a closed database into `aside`, and puts a copy of the backup, if any, in its place.
 * The copy is made first, so that a full disk leaves the database where it was.
 */
export function replaceDatabase(file: string, aside: string, backup?: Backup): void {
  const copy = `${file}.restoring`;
  if (backup) {
    fs.copyFileSync(backup.path, copy);
    const descriptor = fs.openSync(copy, 'r+');
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
  }
  fs.mkdirSync(aside);
  // The database goes last, so that its -wal is never left to be read into another.
  for (const part of ['-wal', '-shm', '-journal', ''].map((suffix) => file + suffix))
    if (fs.existsSync(part)) fs.renameSync(part, join(aside, basename(part)));
  if (backup) fs.renameSync(copy, file);
  // Backups of an empty database would soon push these out.
  else if (fs.existsSync(folderOf(file))) fs.renameSync(folderOf(file), join(aside, 'backups'));
}
