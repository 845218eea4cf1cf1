// Tells apart the ways in which storage fails.
import { accessSync, constants, mkdirSync, mkdtempSync, rmdirSync, statfsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { StorageFault } from '../../contract/refusals';
import { errorCode, isLocked } from '../system/file-locks';

const OWN_CODE = 'STORAGE_';

/** A fault that the store found for itself, without SQLite failing. */
export class StorageError extends Error {
  /** A code, unlike a class, survives the way from a worker. */
  readonly code: string;

  constructor(
    readonly fault: StorageFault,
    detail: string,
  ) {
    super(detail);
    this.code = OWN_CODE + fault;
  }
}

/** Less than SQLite needs for its shared memory and one commit. */
const NO_ROOM_BYTES = 64 * 1024;

export function isReadOnly(file: string): boolean {
  return [dirname(file), file, `${file}-wal`, `${file}-shm`].some((path) => {
    try {
      accessSync(path, constants.W_OK);
      return false;
    } catch (error) {
      return errorCode(error) !== 'ENOENT';
    }
  });
}

/** Asks the file system what would stop the database from being written. */
export function findWriteFault(file: string): StorageFault | undefined {
  if (isReadOnly(file)) return 'readOnly';
  try {
    // Only trying shows what Windows' permissions forbid.
    mkdirSync(dirname(file), { recursive: true });
    rmdirSync(mkdtempSync(join(dirname(file), 'probe-')));
    const { bavail, bsize } = statfsSync(dirname(file));
    return bavail * bsize < NO_ROOM_BYTES ? 'full' : undefined;
  } catch (error) {
    if (errorCode(error) === 'ENOSPC') return 'full';
    return /^E(ACCES|PERM|ROFS)$/.test(errorCode(error)) ? 'readOnly' : 'refused';
  }
}

/** The fault behind an error met while using `file`, unless storage was not to blame. */
export function faultOf(error: unknown, file: string): StorageFault | undefined {
  const code = errorCode(error);
  if (code.startsWith(OWN_CODE)) return code.slice(OWN_CODE.length) as StorageFault;
  if (/^SQLITE_(CORRUPT|NOTADB|IOERR_CORRUPTFS)/.test(code)) return 'damaged';
  if (/^(SQLITE_FULL|ENOSPC)/.test(code)) return 'full';
  if (code.startsWith('SQLITE_READONLY')) return 'readOnly';
  if (code.startsWith('SQLITE_BUSY')) return 'busy';
  if (isLocked(error)) return findWriteFault(file) ?? 'busy';
  // These do not give the cause.
  if (/^(SQLITE_(IOERR|CANTOPEN)|E(ACCES|PERM|ROFS|IO)$)/.test(code))
    return findWriteFault(file) ?? 'refused';
  return undefined;
}
