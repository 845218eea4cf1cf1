import { chmod, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { portableFile, portableName } from '../../../scripts/packaging/names.mjs';
import { shell } from './shell.ts';

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Installs the portable archive in `parent`, and gives its executable. */
export async function unpackPortable(parent: string): Promise<string> {
  await shell(['tar', '--extract', '--file', portableFile], parent);
  const folder = join(parent, portableName);
  // The extra step that docs/players/installing.md gives for Ubuntu 24.04.
  if ((await readFile(RESTRICTION, 'utf8').catch(() => '')).trim() === '1')
    await chmod(join(folder, 'chrome-sandbox'), 0o4755);
  return join(folder, 'battleship');
}
