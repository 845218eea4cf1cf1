import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensureElectron } from './electron.mjs';
import { isRoot, notice, projectRoot, run, SetupError } from './process.mjs';
import { ensureXvfb } from './system.mjs';

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export const sandboxArgs = isRoot ? ['--no-sandbox'] : [];

/**
 * Opens the built app.
 * @param {string[]} args
 * @returns {Promise<number>} its exit code
 */
export async function runApp(args) {
  if (!existsSync(join(projectRoot, 'out/main/index.js'))) {
    throw new SetupError(
      'The game is not built. In a clone, run npm start; otherwise install without --ignore-scripts.',
    );
  }
  const { executable } = await prepareWindow();
  return run(executable, [projectRoot, ...sandboxArgs, ...args], { env: windowEnv() });
}

/**
 * Runs a script on the Node inside Electron, which anything that opens the database needs.
 * @param {string[]} args
 * @returns {Promise<number>} its exit code
 */
export async function runOnElectronNode(args) {
  const { executable } = await ensureElectron();
  return run(executable, args, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } });
}

/**
 * Runs a command with Electron ready and a display: a virtual one if Linux has no DISPLAY.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<number>} its exit code
 */
export async function runWithDisplay(command, args) {
  await ensureElectron();
  const env = windowEnv();
  if (process.platform !== 'linux' || env.DISPLAY) return run(command, args, { env });
  await ensureXvfb();
  return run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', command, ...args], { env });
}

/**
 * Supplies Electron, and explains what would stop it from showing a window.
 * @returns {Promise<import('./electron.mjs').Electron>}
 */
export async function prepareWindow() {
  const electron = await ensureElectron();
  if (process.platform !== 'linux') return electron;
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new SetupError(
      'There is no display to open a window on. For a virtual one, run:\n\n' +
        '  node scripts/with-display.mjs npm start\n',
    );
  }
  if (!isRoot) explainBlockedSandbox(join(electron.dist, 'chrome-sandbox'));
  return electron;
}

/**
 * The environment without ELECTRON_RUN_AS_NODE, which some editors' terminals leave set.
 * @returns {NodeJS.ProcessEnv}
 */
export function windowEnv() {
  const env = { ...process.env };
  delete env.ELECTRON_RUN_AS_NODE;
  return env;
}

/**
 * Ubuntu 24.04 restricts user namespaces, leaving Chromium only its setuid helper.
 * @param {string} helper
 * @returns {void}
 */
function explainBlockedSandbox(helper) {
  const setting = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
  if (!existsSync(setting) || readFileSync(setting, 'utf8').trim() !== '1') return;
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & 0o4000) return;
  notice(
    "This system restricts Chromium's sandbox. If no window opens, run:\n\n" +
      `  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'\n`,
  );
}
