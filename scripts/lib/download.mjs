// Does the work of Electron's install.js with its libraries. That script ignores a proxy, is silent
// for half a minute, and fails with a stack trace.
import { rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explainDownloadFailure } from './download-failure.mjs';
import { readJson } from './manifest.mjs';
import { notice, packageFolder, SetupError } from './process.mjs';
import { withClock, withProgress } from './progress.mjs';
import { proxySettings } from './proxy.mjs';
import { unzip } from './unzip.mjs';

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

/**
 * Installs the Electron that a package names, checked against that package's checksums.
 * @param {string} packageDir the `electron` npm package
 * @returns {Promise<void>}
 */
export async function installFromDownload(packageDir) {
  const zip = await fetchZip(packageDir);
  const marker = join(packageDir, 'path.txt');
  const dist = join(packageDir, 'dist');
  await rm(marker, { force: true });
  await rm(dist, { recursive: true, force: true });
  const loadAddon = /** @type {Parameters<typeof unzip>[2]} */ (
    () => importFromElectron('@electron-internal/extract-zip')
  );
  await withClock('Unpacking', unzip(zip, dist, loadAddon));
  await writeFile(marker, EXECUTABLES[process.platform] ?? 'electron');
}

/**
 * @param {string} packageDir
 * @returns {Promise<string>} the archive, in Electron's cache
 */
async function fetchZip(packageDir) {
  const { env } = process;
  const { version } = /** @type {{ version: string }} */ (
    readJson(join(packageDir, 'package.json'))
  );
  const checksums = /** @type {Record<string, string>} */ (
    readJson(join(packageDir, 'checksums.json'))
  );
  const get = /** @type {typeof import('@electron/get')} */ (
    await importFromElectron('@electron/get')
  );
  const route = chooseRoute();
  if (route.proxy) get.initializeProxy();

  notice(`Fetching Electron ${version}, which runs the game, from ${route.server}. It is kept.`);
  try {
    return await withProgress((report) =>
      get.downloadArtifact({
        version,
        artifactName: 'electron',
        platform: process.platform,
        arch: env.ELECTRON_INSTALL_ARCH ?? env.npm_config_arch ?? nativeArchitecture(),
        cacheRoot: env.electron_config_cache,
        checksums: env.electron_use_remote_checksums ? undefined : checksums,
        downloadOptions: {
          quiet: true,
          getProgressCallback: (/** @type {import('@electron/get').Progress} */ progress) =>
            report(amountOf(progress)),
        },
      }),
    );
  } catch (error) {
    throw new SetupError(`Electron could not be fetched. ${explainDownloadFailure(error, route)}`);
  }
}

/**
 * Tidies the mirror and proxy settings in this process's environment, where the downloader looks.
 * @returns {import('./download-failure.mjs').Route}
 */
function chooseRoute() {
  const { env } = process;
  const names = ['npm_config_electron_mirror', 'NPM_CONFIG_ELECTRON_MIRROR', 'ELECTRON_MIRROR'];
  const name = names.find((candidate) => env[candidate]);
  const mirror = name && env[name]?.trim().replace(/\/?$/, '/');
  if (mirror) {
    if (!/^https?:\/\/[^@/]+\//i.test(mirror) || !URL.canParse(mirror)) {
      throw new SetupError(`Set ${name} like https://host/folder/, with no password, or unset it.`);
    }
    env[name] = mirror;
  }
  const proxies = proxySettings(env);
  Object.assign(env, proxies);
  const proxy = mirror?.startsWith('http:') ? proxies.http_proxy : proxies.https_proxy;
  return { server: mirror ? new URL(mirror).host : 'GitHub', proxy: proxy && new URL(proxy).host };
}

/** @returns {string} the computer's own, even under an Intel Node on Apple silicon */
function nativeArchitecture() {
  const isAppleSilicon = process.platform === 'darwin' && cpus()[0]?.model.includes('Apple');
  return isAppleSilicon ? 'arm64' : process.arch;
}

/**
 * @param {import('@electron/get').Progress} progress
 * @returns {string}
 */
function amountOf({ transferred, total }) {
  if (!total) return `${Math.round(transferred / 1e6)} MB`;
  return `${Math.floor((100 * transferred) / total)}% of ${Math.ceil(total / 1e6)} MB`;
}

/**
 * @param {string} name one of the `electron` package's dependencies
 * @returns {Promise<unknown>}
 */
async function importFromElectron(name) {
  const file = createRequire(join(packageFolder('electron'), 'package.json')).resolve(name);
  /** @type {unknown} */
  const library = await import(pathToFileURL(file).href);
  return library;
}
