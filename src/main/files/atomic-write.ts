import { rename, rm } from 'node:fs/promises';
import { retryIfLocked } from '../system/file-locks';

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
