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

/** @returns {Promise<number>} Vite's exit code */
export function buildPhonePage() {
  const command = join(packageFolder('vite'), 'bin/vite.js');
  const args = ['build', '--config', 'vite.phone.config.ts', '--logLevel', 'warn'];
  return run(process.execPath, [command, ...args], { cwd: projectRoot });
}

/**
 * Builds the app, and the page that it serves to a phone.
 * @param {string[]} args for electron-vite
 * @returns {Promise<number>} an exit code
 */
export const buildApp = async (args) =>
  (await runElectronVite(['build', ...args])) || buildPhonePage();
