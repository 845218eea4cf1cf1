// What can be told at a glance about a file that is to be imported.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { errorCode, isLocked } from '../system/file-locks';

const HISTORY_HEADER = /^"?Date"?[,;\t]"?Player"?[,;\t]/;

/** Says why the system refused to read a file. Throws any other error. */
export function readFailure(error: unknown): Refusal {
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const code = errorCode(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return refuse('file-gone');
  if (code === 'EACCES' || code === 'EPERM') return refuse('file-forbidden');
  return isLocked(error) ? refuse('file-locked') : refuse('file-unreadable', { code });
}

/** Returns the file's size in bytes, unless it plainly cannot be imported. */
export async function checkImportable(path: string): Promise<Result<number>> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return refuse('file-is-folder');
    if (!stats.isFile()) return refuse('file-not-ordinary');
    if (stats.size === 0) return refuse('file-empty');
    const start = await text(createReadStream(path, { end: 100 }));
    return HISTORY_HEADER.test(start) ? refuse('file-is-csv') : ok(stats.size);
  } catch (error) {
    return readFailure(error);
  }
}
