import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Arch, build, Platform, type Configuration } from 'electron-builder';
import { ensureElectron } from '../../../scripts/lib/electron.mjs';
import { projectRoot } from '../../../scripts/lib/process.mjs';
import { builderConfig } from '../../../scripts/packaging/builder-config.mjs';
import { en } from '../../../src/locales/en.ts';

/** The least that electron-builder takes for Electron on Windows and on macOS. */
const STAND_IN = {
  'electron.exe': '',
  'locales/en-US.pak': '',
  'Electron.app/Contents/Info.plist': '<plist version="1.0"><dict></dict></plist>',
  'Electron.app/Contents/MacOS/Electron': '',
  'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/MacOS/Electron Helper': '',
  'Electron.app/Contents/Resources/en.lproj/empty': '',
  'Electron.app/Contents/Frameworks/Electron Framework.framework/Versions/A/Resources/en.lproj/empty':
    '',
};

/**
 * Packs the app for another system around an empty Electron, and gives its resources folder.
 * All that needs a real executable or that system's tools is left out: fuses, icons and signing.
 */
export async function packFor(
  platform: 'win32' | 'darwin',
  arch: 'x64' | 'arm64',
  folder: string,
): Promise<string> {
  const electronDist = join(folder, 'electron');
  for (const [file, text] of Object.entries(STAND_IN)) {
    await mkdir(dirname(join(electronDist, file)), { recursive: true });
    await writeFile(join(electronDist, file), text);
  }
  const real = builderConfig(await ensureElectron(), en);
  let resources = '';
  const config: Configuration = {
    ...real,
    directories: { output: join(folder, 'dist'), buildResources: electronDist },
    electronDist,
    electronFuses: null,
    disableAsarIntegrity: true,
    icon: null,
    win: { ...real.win, signAndEditExecutable: false },
    mac: { ...real.mac, identity: null },
    afterExtract: null,
    afterPack(context) {
      resources = context.packager.getResourcesDir(context.appOutDir);
      return real.afterPack(context);
    },
  };
  const targets = Platform.fromString(platform).createTarget('dir', Arch[arch]);
  await build({ projectDir: projectRoot, config, targets, publish: 'never' });
  return resources;
}
