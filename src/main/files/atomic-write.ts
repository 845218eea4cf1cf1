import { rename, rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { refuse, type Refusal } from '../../core/result';
import { errorCode, isLocked, retryIfLocked } from '../system/file-locks';

/** Lets `write` fill a partial file, which replaces `file` if it calls `commit`, or else is deleted. */
export async function writeAtomically<T>(
  file: string,
  write: (partial: string, commit: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const partial = `${file}.partial`;
  try {
    return await write(partial, () => retryIfLocked(() => rename(partial, file)));
  } finally {
    await retryIfLocked(() => rm(partial, { force: true }));
  }
}

/** Says why the system refused to save `file`. Throws any other error. */
export function saveFailure(error: unknown, file: string): Refusal {
  const code = errorCode(error);
  if (!/^(E[A-Z]+|UNKNOWN)$/.test(code)) throw error;
  const place = { name: basename(file), folder: dirname(file) };
  // Windows has one code for a file that is open and for a folder that is forbidden.
  const replacing = (error as NodeJS.ErrnoException).syscall === 'rename';
  if (code === 'EBUSY' || (replacing && isLocked(error))) return refuse('save-locked', place);
  switch (code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return refuse('save-folder-gone', place);
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return refuse('save-forbidden', place);
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return refuse('save-no-room', place);
    case 'EISDIR':
      return refuse('save-over-folder', place);
    case 'ENAMETOOLONG':
      return refuse('save-name-too-long', place);
    default:
      return refuse('save-failed', { ...place, code });
  }
}
