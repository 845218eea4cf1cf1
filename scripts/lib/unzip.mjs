import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, run, SetupError, toStderr } from './process.mjs';

/** By its full path, because the `tar` that comes with Git cannot read a zip. */
export const windowsTar = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/tar.exe');

/**
 * Unpacks with Electron's addon, or with the system's own tool where the addon will not load:
 * it is unsigned, which Windows' Smart App Control and some workplaces forbid.
 * @param {string} zip
 * @param {string} dir
 * @param {() => Promise<typeof import('@electron-internal/extract-zip')>} loadAddon
 * @returns {Promise<void>}
 */
export async function unzip(zip, dir, loadAddon) {
  await mkdir(dir, { recursive: true });
  const addon = await loadAddon().catch(() => undefined);
  if (!addon) return unzipWithSystemTool(zip, dir);
  try {
    await addon.extract(zip, { dir });
  } catch (error) {
    throw new SetupError(
      `Electron could not be unpacked (${messageOf(error)}). Check that ${dir} can be written and has 500 MB free.`,
    );
  }
}

/**
 * @param {string} zip
 * @param {string} dir
 * @returns {Promise<void>}
 */
async function unzipWithSystemTool(zip, dir) {
  const isWindows = process.platform === 'win32';
  const tool = isWindows ? windowsTar : 'unzip';
  const args = isWindows ? ['-xf', zip, '-C', dir] : ['-q', '-o', zip, '-d', dir];
  if ((await run(tool, args, toStderr).catch(() => 1)) === 0) return;
  const wayOut = isWindows
    ? 'Have @electron-internal/extract-zip allowed in Windows Security, or use the installer.'
    : 'Install unzip and try again.';
  throw new SetupError(
    `This system blocks Electron's unzip addon, and ${tool} did not work in its place. ${wayOut}`,
  );
}
