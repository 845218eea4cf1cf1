import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CONDA_ELECTRON_VERSION,
  condaForgeAvailable,
  installFromCondaForge,
} from './conda-forge.mjs';
import { installFromDownload } from './download.mjs';
import { messageOf, notice, packageFolder, SetupError } from './process.mjs';
import { ensureLibraries } from './system.mjs';

/** @typedef {{ executable: string, dist: string, version: string }} Electron */
/** @typedef {'download' | 'conda-forge'} Source */

const INSTALLERS = { download: installFromDownload, 'conda-forge': installFromCondaForge };

/**
 * Supplies Electron and what it needs from the system. Writes nothing to stdout.
 * @returns {Promise<Electron>}
 */
export async function ensureElectron() {
  // Found, never imported: importing `electron` starts its download.
  const packageDir = packageFolder('electron');
  const sources = chooseSources({
    requested: process.env.ELECTRON_SOURCE,
    installedVersion: installedElectron(packageDir)?.version,
    condaForge: condaForgeAvailable(),
  });
  await installFromFirst(sources.map((source) => () => INSTALLERS[source](packageDir)));
  const electron = installedElectron(packageDir);
  if (!electron) throw new SetupError(`Electron is incomplete in ${packageDir}. Run npm ci.`);
  await ensureLibraries(electron.executable);
  return electron;
}

/**
 * Both installers write `path.txt` last, so an interrupted copy does not count.
 * @param {string} packageDir the `electron` npm package
 * @returns {Electron | undefined}
 */
export function installedElectron(packageDir) {
  /** @type {(file: string) => string} */
  const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim() : '');
  const dist = join(packageDir, 'dist');
  const name = read(join(packageDir, 'path.txt'));
  const version = read(join(dist, 'version')).replace(/^v/, '');
  const executable = join(dist, name);
  return name && version && existsSync(executable) ? { executable, dist, version } : undefined;
}

/**
 * @param {{ requested?: string, installedVersion?: string, condaForge: boolean }} machine
 * @returns {Source[]} the sources to try, in order; none if the installed copy will do
 */
export function chooseSources({ requested, installedVersion, condaForge }) {
  if (!requested) {
    if (installedVersion) return [];
    return condaForge ? ['download', 'conda-forge'] : ['download'];
  }
  if (requested !== 'conda-forge') {
    throw new SetupError(`ELECTRON_SOURCE must be conda-forge or unset, not "${requested}".`);
  }
  if (installedVersion === CONDA_ELECTRON_VERSION) return [];
  if (!condaForge) {
    throw new SetupError('ELECTRON_SOURCE=conda-forge needs Linux x64 and micromamba.');
  }
  return ['conda-forge'];
}

/**
 * Stops at the first installer that succeeds; the last one's failure is thrown.
 * @param {(() => Promise<void>)[]} installers
 * @returns {Promise<void>}
 */
export async function installFromFirst(installers) {
  for (const install of installers) {
    try {
      await install();
      return;
    } catch (error) {
      if (install === installers.at(-1)) throw error;
      notice(messageOf(error));
    }
  }
}
