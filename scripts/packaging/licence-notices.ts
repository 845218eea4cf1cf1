import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly dependencies?: Record<string, string>;
}

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

function noticeOf(folder: string): { fileName: string; source: string } {
  const { name, version, license = 'no licence named' } = manifestIn(folder);
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  return {
    fileName: `licences/${name.replace('@', '').replace('/', '-')}-${version}.txt`,
    source: [`${name} ${version} (${license})`, ...texts].join('\n\n'),
  };
}

/**
 * Writes a notice into `licences/` for each package that a bundle holds or imports.
 * Vite's own `build.license` sees only bundled code, so it would miss the fonts and SQLite.
 */
export function licenceNotices(): Plugin {
  return {
    name: 'licence-notices',
    generateBundle(_options, bundle) {
      const { dependencies = {} } = manifestIn('.');
      const imported = (names: string[]): string[] =>
        names.filter((name) => name in dependencies).map((name) => resolve('node_modules', name));
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk'
          ? [...output.moduleIds, ...imported(output.imports)]
          : output.originalFileNames.map((file) => resolve(this.environment.config.root, file)),
      );
      const folders = sources.flatMap((file) => PACKAGE_FOLDER.exec(normalizePath(file)) ?? []);
      for (const folder of new Set(folders)) this.emitFile({ type: 'asset', ...noticeOf(folder) });
    },
  };
}
