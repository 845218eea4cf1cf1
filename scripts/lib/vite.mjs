import { join } from 'node:path';
import { packageFolder, projectRoot, run } from './process.mjs';

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<number>} its exit code
 */
export function runElectronVite(args, env) {
  const command = join(packageFolder('electron-vite'), 'bin/electron-vite.js');
  return run(process.execPath, [command, ...args], { cwd: projectRoot, env });
}
