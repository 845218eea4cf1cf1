// What can be told at a glance about a file that is to be imported.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { ok, refuse, type Result } from '../../core/result';
import { codeOf, isLocked } from '../files/locks';
import { SIZE_LIMIT } from './size-limit';

const HISTORY_HEADER = /^"?Date"?[,;\t]"?Player"?[,;\t]/;

function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return 'It no longer exists.';
  if (code === 'EACCES' || code === 'EPERM') return 'You do not have permission to read it.';
  if (isLocked(error)) return 'Another program is using it. Close that, then try again.';
  return `The disk refused to read it (${code}).`;
}

/** Puts the system's refusal to read a file in the player's words. Throws any other error. */
export function readFailure(error: unknown): Result<never> {
  if (error instanceof Error && 'syscall' in error) return refuse('bad-file', causeOf(error));
  throw error;
}

/** Gives the file's size in bytes, unless it plainly cannot be imported. */
export async function checkSource(path: string): Promise<Result<number>> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return refuse('bad-file', 'It is a folder, not a file.');
    if (!stats.isFile()) return refuse('bad-file', 'It is not an ordinary file.');
    if (stats.size === 0) return refuse('bad-file', 'It is empty.');
    if (stats.size > SIZE_LIMIT)
      return refuse('bad-file', `It is larger than the limit of ${SIZE_LIMIT / 1e6} MB.`);
    if (!HISTORY_HEADER.test(await text(createReadStream(path, { end: 100 }))))
      return ok(stats.size);
    return refuse(
      'bad-file',
      'It is the history as a CSV table, which holds no moves. Import the .json file that Export games makes.',
    );
  } catch (error) {
    return readFailure(error);
  }
}
