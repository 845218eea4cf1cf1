// Packages the built app for this system, into dist/. `--fast` trades size for time on Linux.
import { rm } from 'node:fs/promises';
import { build } from 'electron-builder';
import { importSource } from './lib/bundle.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { manifest } from './lib/manifest.mjs';
import { main, notice, projectRoot, SetupError } from './lib/process.mjs';
import { builderConfig } from './packaging/builder-config.mjs';
import { buildDeb } from './packaging/deb.mjs';
import { desktopEntry } from './packaging/languages.mjs';
import { outputDir } from './packaging/names.mjs';
import { buildPortable } from './packaging/portable.mjs';

await main(async (args) => {
  if (args.some((arg) => arg !== '--fast')) throw new SetupError('Usage: npm run dist [-- --fast]');
  const fast = args.length > 0;
  const electron = await ensureElectron();
  const { en } = /** @type {typeof import('../src/locales/en.ts')} */ (
    await importSource('src/locales/en.ts')
  );

  await rm(outputDir, { recursive: true, force: true });
  await build({ projectDir: projectRoot, config: builderConfig(electron, en), publish: 'never' });
  if (process.platform === 'linux') {
    const files = await Promise.all([
      buildPortable({ fast }),
      buildDeb({ fast, desktopEntry: desktopEntry(en) }),
    ]);
    for (const file of files) if (file) notice(`Built ${file}`);
  }
  if (electron.version !== manifest.devDependencies.electron) {
    notice(`This holds Electron ${electron.version}, not the one in package.json. Do not ship it.`);
  }
});
