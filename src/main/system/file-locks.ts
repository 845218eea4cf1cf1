import { setTimeout } from 'node:timers/promises';

const PAUSES_MS = [50, 100, 200, 400, 750];

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Windows refuses to move, replace or delete a file that any program has open. */
export const isLocked = (error: unknown): boolean =>
  errorCode(error) === 'EBUSY' || (process.platform === 'win32' && errorCode(error) === 'EPERM');

/** Tries again for a second or two, which outlasts a virus scanner or an indexer. */
export async function retryIfLocked<T>(action: () => Promise<T>): Promise<T> {
  for (const pause of PAUSES_MS) {
    try {
      return await action();
    } catch (error) {
      if (!isLocked(error)) throw error;
      await setTimeout(pause);
    }
  }
  return action();
}

/** The same, for work that cannot yield. It holds up its thread while it waits. */
export function retryIfLockedSync<T>(action: () => T): T {
  for (const pause of PAUSES_MS) {
    try {
      return action();
    } catch (error) {
      if (!isLocked(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return action();
}
