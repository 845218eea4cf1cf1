import { rename, rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { refuse, type Result } from '../../core/result';
import { codeOf, despiteLocks, isLocked } from './locks';

/** Lets `write` fill a draft, which replaces `file` only if it calls `publish`. No draft is left. */
export async function withDraft<T>(
  file: string,
  write: (draft: string, publish: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const draft = `${file}.partial`;
  try {
    return await write(draft, () => despiteLocks(() => rename(draft, file)));
  } finally {
    await despiteLocks(() => rm(draft, { force: true }));
  }
}

function causeOf(error: unknown, file: string): string {
  const [name, folder, code] = [basename(file), dirname(file), codeOf(error)];
  // Windows has one code for a file that is open and for a folder that is forbidden.
  const replacing = (error as NodeJS.ErrnoException).syscall === 'rename';
  if (code === 'EBUSY' || (replacing && isLocked(error)))
    return `${name} is open in another program, or is read-only. Close it, or choose another name.`;
  switch (code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return `The folder ${folder} no longer exists. Choose another.`;
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return `You are not allowed to save ${name} in ${folder}. Choose another folder.`;
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return `There is no room for ${name} in ${folder}. Free some space, or choose another disk.`;
    case 'EISDIR':
      return `${name} is a folder. Choose another name.`;
    case 'ENAMETOOLONG':
      return `The name ${name} is too long. Choose a shorter one.`;
    default:
      return `The disk refused to save ${name} in ${folder} (${code}). Choose another place.`;
  }
}

/** Puts the system's refusal to save `file` in the player's words. Throws any other error. */
export function saveFailure(error: unknown, file: string): Result<never> {
  if (/^(E[A-Z]+|UNKNOWN)$/.test(codeOf(error))) return refuse('bad-file', causeOf(error, file));
  throw error;
}
