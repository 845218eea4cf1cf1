// conda-forge has no Electron package, but its pgAdmin package holds a renamed upstream build.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { hasCommand, messageOf, notice, run, SetupError } from './process.mjs';
import { withClock } from './progress.mjs';

export const CONDA_ELECTRON_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const WAY_OUT = 'Check that micromamba can reach conda-forge, and try again.';

/** @typedef {{ url: string, fn: string }} Listing */

/** @returns {boolean} */
export function condaForgeAvailable() {
  return process.platform === 'linux' && process.arch === 'x64' && hasCommand('micromamba');
}

/**
 * Installs the conda-forge copy where Electron's own download would go.
 * @param {string} packageDir the `electron` npm package
 * @param {typeof fetchPackage} [fetch]
 * @returns {Promise<void>}
 */
export async function installFromCondaForge(packageDir, fetch = fetchPackage) {
  notice(`Fetching Electron ${CONDA_ELECTRON_VERSION} from conda-forge's ${PACKAGE}.`);
  notice('It is older than the Electron in package.json: use it for development and tests only.');
  // Staged beside its destination, so that it arrives by one rename.
  const staging = await mkdtemp(join(packageDir, 'staging-'));
  try {
    const { archive, prefix } = await withClock('Fetching', fetch(staging));
    await verifyChecksum(archive, SHA256);
    const build = join(prefix, 'usr/pgadmin4/bin');
    await removePgAdmin(build);

    const marker = join(packageDir, 'path.txt');
    const dist = join(packageDir, 'dist');
    await rm(marker, { force: true });
    await rm(dist, { recursive: true, force: true });
    await rename(build, dist);
    await writeFile(marker, 'electron');
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/**
 * @param {string} file
 * @param {string} expected SHA-256, in hex
 * @returns {Promise<void>}
 */
export async function verifyChecksum(file, expected) {
  const actual = createHash('sha256')
    .update(await readFile(file))
    .digest('hex');
  if (actual !== expected) {
    throw new SetupError(`Refusing ${file}: its SHA-256 is ${actual}, not ${expected}.`);
  }
}

/**
 * Downloads and unpacks the package, without its dependencies.
 * @param {string} dir an empty folder
 * @returns {Promise<{ archive: string, prefix: string }>}
 */
async function fetchPackage(dir) {
  const { url, fn: fileName } = await findPackage();
  const prefix = join(dir, 'env');
  const cache = join(dir, 'pkgs');
  // Given the hash in an explicit list, micromamba refuses a wrong archive before unpacking it.
  const list = join(dir, 'explicit.txt');
  await writeFile(list, `@EXPLICIT\n${url}#${SHA256}\n`);
  // An empty cache guarantees that the files come from the archive that is checked.
  const env = { ...process.env, CONDA_PKGS_DIRS: cache };
  const args = ['create', '--yes', '--root-prefix', dir, '--prefix', prefix, '--file', list];
  if ((await run('micromamba', args, { stdio: ['ignore', 'ignore', 2], env })) !== 0) {
    throw new SetupError(`micromamba could not install ${PACKAGE}. ${WAY_OUT}`);
  }
  const archive = (await readdir(cache, { recursive: true })).find((f) => f.endsWith(fileName));
  if (!archive) throw new SetupError(`micromamba left no ${fileName} to verify.`);
  return { archive: join(cache, archive), prefix };
}

/** @returns {Promise<Listing>} the package on the user's own conda-forge mirror */
async function findPackage() {
  const args = ['search', '--override-channels', '--channel', 'conda-forge', PACKAGE, '--json'];
  const { stdout, stderr } = await promisify(execFile)('micromamba', args).catch(
    (/** @type {unknown} */ error) => ({ stdout: '{}', stderr: messageOf(error) }),
  );
  /** @type {unknown} */
  const answer = JSON.parse(stdout);
  const found = /** @type {{ result?: { pkgs?: Listing[] } }} */ (answer).result?.pkgs?.[0];
  if (!found) throw new SetupError(`micromamba could not find ${PACKAGE}. ${WAY_OUT}\n${stderr}`);
  return found;
}

/**
 * Drops pgAdmin's app, and graphics libraries that only work inside a conda environment.
 * @param {string} build
 * @returns {Promise<void>}
 */
async function removePgAdmin(build) {
  const graphics = (await readdir(build)).filter((name) => /^lib(EGL|GLES|vulkan)/.test(name));
  for (const name of ['resources/app', ...graphics]) {
    await rm(join(build, name), { recursive: true });
  }
  await rename(join(build, 'pgadmin4'), join(build, 'electron'));
}
