import { randomBytes } from 'node:crypto';
import { chown, copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shell } from './shell.ts';

export interface Account {
  readonly name: string;
  readonly home: string;
  readonly uid: number;
  readonly gid: number;
  /** All that a fresh login would have, on the tests' display. */
  readonly env: NodeJS.ProcessEnv;
}

/** Adds an ordinary user. */
export async function addAccount(): Promise<Account> {
  const name = `battleship-${randomBytes(4).toString('hex')}`;
  await shell(['useradd', '--create-home', '--user-group', name]);
  const [, , uid, gid, , home] = (await shell(['getent', 'passwd', name])).split(':');
  const env = { HOME: home, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', DISPLAY: process.env.DISPLAY };
  const account = { name, home, uid: Number(uid), gid: Number(gid), env };
  if (process.env.XAUTHORITY) {
    const key = join(home, '.Xauthority');
    await copyFile(process.env.XAUTHORITY, key);
    await chown(key, account.uid, account.gid);
  }
  return account;
}

export async function removeAccount({ name }: Account): Promise<void> {
  // Forced, because a process that has ended but is not yet reaped still counts as the user's.
  await shell(['userdel', '--force', '--remove', name]);
}
