// Windows' Node under Wine, set up once in a cache outside the project.
import { existsSync } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { hasCommand, notice, run, runOrFail, SetupError } from './process.mjs';
import { withClock } from './progress.mjs';
import { ensureCommands } from './system.mjs';

const NODE = 'nodejs=22';

export const cacheDir = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'battleship/windows',
);
const prefix = join(cacheDir, 'prefix');
const nodeDir = join(cacheDir, 'node');

/** @type {NodeJS.ProcessEnv} */
const env = {
  ...process.env,
  WINEPREFIX: prefix,
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser, and adds to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
};

/** @returns {Promise<void>} */
export async function ensureWindowsNode() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !hasCommand('micromamba')) {
    throw new SetupError('This needs Linux x64 and micromamba. On Windows itself, run npm test.');
  }
  await ensureCommands(['wine', 'ld', 'git'], ['wine', 'wine64', 'binutils', 'git']);
  const ready = join(cacheDir, `ready-${NODE}`);
  if (existsSync(ready)) return;

  notice(`Setting up Wine, and Windows' Node from conda-forge, in ${cacheDir}. They are kept.`);
  await mkdir(cacheDir, { recursive: true });
  await withClock('Fetching Node', fetchNode());
  await withClock('Setting up Wine', makePrefix());
  await writeFile(ready, '');
}

/** @returns {Promise<void>} */
function fetchNode() {
  const source = ['--override-channels', '--channel', 'conda-forge', '--platform', 'win-64'];
  const args = ['create', '--yes', '--quiet', '--prefix', nodeDir, ...source, '--no-deps', NODE];
  return runOrFail('micromamba', args);
}

/** @returns {Promise<void>} */
async function makePrefix() {
  /** @type {import('node:child_process').SpawnOptions} */
  const quietly = { env, stdio: 'ignore' };
  await runOrFail('wine', ['wineboot', '--init'], quietly);
  await runOrFail('wine', ['winecfg', '-v', 'win10'], quietly);

  // Wine 8 lacks a library that the bundler needs. Its one function exists under another name.
  const library = join(prefix, 'drive_c/windows/system32/bcryptprimitives.dll');
  if (existsSync(library)) return;
  const definition = join(cacheDir, 'prng.def');
  await writeFile(
    definition,
    'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n',
  );
  await runOrFail('ld', ['-m', 'i386pep', '--shared', '-e', '0', '-o', library, definition]);
}

/**
 * Runs Windows' Node and shows its output, by way of files: under Wine it cannot use a Unix pipe.
 * @param {string[]} args
 * @param {{ cwd: string, input?: string }} options `cwd` gets the files
 * @returns {Promise<{ code: number, output: string }>}
 */
export async function runWindowsNode(args, { cwd, input = '' }) {
  const [inputFile, logFile] = [join(cwd, 'wine-input.txt'), join(cwd, 'wine-output.txt')];
  await writeFile(inputFile, input);
  const stdin = await open(inputFile);
  const log = await open(logFile, 'w');
  const reader = await open(logFile);
  try {
    const stdio = [stdin.fd, log.fd, log.fd];
    const exit = run('wine', [join(nodeDir, 'node.exe'), ...args], { cwd, env, stdio });
    /** @type {Buffer[]} */
    const parts = [];
    for (;;) {
      const code = await Promise.race([exit, setTimeout(500, undefined)]);
      const part = await reader.readFile();
      process.stdout.write(part);
      parts.push(part);
      if (code !== undefined) return { code, output: Buffer.concat(parts).toString() };
    }
  } finally {
    await Promise.all([stdin, log, reader].map((file) => file.close()));
  }
}
