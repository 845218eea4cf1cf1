import { spawnSync } from 'node:child_process';
import { hasCommand, isRoot, notice, run, SetupError, toStderr } from './process.mjs';

// Ubuntu 24.04 and Debian 13 renamed some libraries; `apt-get satisfy` takes the name that exists.
const LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libxss1',
  'libxtst6',
];
const FONT = ['fontconfig', 'fonts-dejavu-core'];
const XVFB = ['xvfb', 'xauth'];

/**
 * Makes sure Linux has the libraries Electron links to, and a font.
 * @param {string} executable
 * @returns {Promise<void>}
 */
export async function ensureLibraries(executable) {
  if (process.platform !== 'linux') return;
  const libraries = output('ldd', executable)?.match(/\S+(?= => not found)/g) ?? [];
  const missing = [...new Set(libraries)];
  if (!hasFont()) missing.push('a font');
  if (missing.length > 0) await install(missing, [...LIBRARIES, ...FONT]);
}

/** @returns {boolean} */
function hasFont() {
  // A PATH without fontconfig's command says nothing about the fonts.
  const fonts = output('fc-list') ?? output('/usr/bin/fc-list');
  return Boolean(fonts);
}

/** @returns {Promise<void>} */
export async function ensureXvfb() {
  await ensureCommands(['Xvfb', 'xvfb-run', 'xauth'], XVFB);
}

/**
 * @param {string[]} commands
 * @param {string[]} packages the Debian packages that hold them
 * @returns {Promise<void>}
 */
export async function ensureCommands(commands, packages) {
  const missing = commands.filter((name) => !hasCommand(name));
  if (missing.length > 0) await install(missing, packages);
}

/**
 * Installs as root with apt; otherwise fails, naming the command to run.
 * @param {string[]} missing what to tell the user
 * @param {string[]} packages Debian dependency expressions
 * @returns {Promise<void>}
 */
async function install(missing, packages) {
  const problem = `This system lacks ${missing.join(', ')}.`;
  const wanted = packages.join(', ');
  if (!hasCommand('apt-get')) {
    throw new SetupError(`${problem} Install its equivalents of Debian's ${wanted}.`);
  }
  const command = `sudo apt-get update && sudo apt-get satisfy '${wanted}'`;
  if (!isRoot) throw new SetupError(`${problem} Run:\n\n  ${command}\n`);

  notice(`${problem} Installing with apt.`);
  const options = { ...toStderr, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable repository fails the update without preventing the install.
  await run('apt-get', ['update', '-qq'], options);
  const wait = '--option=DPkg::Lock::Timeout=120';
  const args = ['satisfy', '-y', '-qq', '--no-install-recommends', wait, wanted];
  if ((await run('apt-get', args, options)) !== 0) {
    throw new SetupError(`apt could not install ${wanted}.`);
  }
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} what the command printed, if it exists
 */
function output(command, ...args) {
  const { error, stdout } = spawnSync(command, args, { encoding: 'utf8' });
  return error ? undefined : stdout;
}
