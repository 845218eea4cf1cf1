import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
}

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** By package name, what its own files leave out: its terms, or those of code in its binary. */
const ADDITIONS = 'scripts/packaging/licences';

const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

function noticeOf(folder: string): { fileName: string; source: string } {
  const { name, version, license = 'no licence named' } = manifestIn(folder);
  const plainName = name.replace('@', '').replace('/', '-');
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => join(folder, file))
    .concat(join(ADDITIONS, `${plainName}.txt`))
    .filter((file) => existsSync(file))
    .map((file) => readFileSync(file, 'utf8'));
  return {
    fileName: `licences/${plainName}-${version}.txt`,
    source: [`${name} ${version} (${license})`, ...texts].join('\n\n'),
  };
}

/**
 * Writes a notice into `licences/` for each package that a bundle holds, and each of `beside`.
 * Vite's own `build.license` sees only bundled code, so it would miss the fonts and native modules.
 */
export function licenceNotices(beside: readonly string[] = []): Plugin {
  return {
    name: 'licence-notices',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk'
          ? output.moduleIds
          : output.originalFileNames.map((file) => resolve(this.environment.config.root, file)),
      );
      sources.push(...beside.map((name) => resolve('node_modules', name)));
      const folders = sources.flatMap((file) => PACKAGE_FOLDER.exec(normalizePath(file)) ?? []);
      for (const folder of new Set(folders)) this.emitFile({ type: 'asset', ...noticeOf(folder) });
    },
  };
}
