// Real faults of the file system, on a test's own folder.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot } from '../../scripts/lib/process.mjs';

/** Mends a fault. It may be called twice. */
export type Mend = () => void;

const succeeds = (command: string, ...args: string[]): boolean =>
  process.platform === 'linux' && spawnSync(command, args).status === 0;

/** Gives nothing where mounting is not allowed. */
export function mountSmallDisk(folder: string): Mend | undefined {
  if (!succeeds('mount', '-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', folder)) return undefined;
  return () => void succeeds('umount', '--lazy', folder);
}

/** Only for a folder from `mountSmallDisk`. */
export function fillSmallDisk(folder: string): Mend {
  const ballast = join(folder, 'ballast');
  try {
    writeFileSync(ballast, Buffer.alloc(32 * 1024 ** 2));
  } catch (error) {
    if (error.code !== 'ENOSPC') throw error;
  }
  return () => rmSync(ballast, { force: true });
}

/** Unlike permissions, this binds root, and files that are already open. Needs root on Linux. */
export function makeImmutable(path: string): Mend | undefined {
  if (!succeeds('chattr', '+i', path)) return undefined;
  return () => void succeeds('chattr', '-i', path);
}

export function makeReadOnly(folder: string): Mend | undefined {
  if (isRoot || process.platform === 'win32') return makeImmutable(folder);
  chmodSync(folder, 0o500);
  return () => chmodSync(folder, 0o700);
}

/** Stops a process from making `file` any longer, as a quota would. Any Linux user may do this. */
export function limitFileSize(pid: number, file: string): Mend | undefined {
  const limit = (bytes: number | string) => [`--pid=${pid}`, `--fsize=${bytes}:`];
  if (!succeeds('prlimit', ...limit(statSync(file).size))) return undefined;
  return () => void execFileSync('prlimit', limit('unlimited'));
}
