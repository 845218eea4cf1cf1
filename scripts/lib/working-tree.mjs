import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot, SetupError } from './process.mjs';

/**
 * Copies what a fresh clone would hold if every change were committed.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function copyWorkingTree(folder) {
  if (!existsSync(join(projectRoot, '.git'))) throw new SetupError('Run this in a git clone.');
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', args, { cwd: projectRoot, encoding: 'utf8' }).split('\0');
  for (const file of files) {
    const source = join(projectRoot, file);
    if (file && existsSync(source)) await cp(source, join(folder, file));
  }
}
