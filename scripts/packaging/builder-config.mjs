import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES, translateInfoPlist } from './languages.mjs';
import { outputDir } from './names.mjs';
import { moduleExclusions } from './shipped-modules.mjs';

/**
 * Each system has a list of its own: in a shared one, `${platform}` is the system that builds.
 * @type {(platform: 'linux' | 'win32' | 'darwin') => string[]}
 */
const filesFor = (platform) => [
  'out/{main,phone,preload,renderer}/**',
  '!out/*/licences',
  'resources/icon.png',
  ...moduleExclusions(platform),
];

/**
 * @param {import('../lib/electron.mjs').Electron} electron
 * @param {typeof import('../../src/locales/en.ts').en} en the English catalogue
 * @returns {import('electron-builder').Configuration}
 */
export function builderConfig(electron, en) {
  /** @type {unknown} */
  const azure = JSON.parse(process.env.AZURE_SIGNING || 'null');
  return {
    // Windows and macOS know an installed copy by this, so it must never change.
    appId: 'app.battleship.desktop',
    directories: { output: outputDir, buildResources: 'resources' },
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    icon: 'resources/icon.png',
    publish: null,

    electronVersion: electron.version,
    electronLanguages: LANGUAGES,
    async afterPack({ electronPlatformName, packager, appOutDir }) {
      if (electronPlatformName === 'darwin')
        await translateInfoPlist(packager.getResourcesDir(appOutDir), en);
    },
    electronFuses: {
      runAsNode: false,
      enableNodeCliInspectArguments: false,
      enableNodeOptionsEnvironmentVariable: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      grantFileProtocolExtraPrivileges: false,
      // Setting fuses breaks Electron's signature, and Apple silicon runs nothing without one.
      resetAdHocDarwinSignature: true,
    },

    // The native modules come with a binary for every system.
    npmRebuild: false,
    // Left to itself, electron-builder would unpack the JavaScript around the binary too.
    asar: { smartUnpack: false },
    asarUnpack: ['**/*.node'],
    extraResources: [
      { from: 'LICENSE', to: 'licences/battleship.txt' },
      { from: 'out/main/licences', to: 'licences' },
      { from: 'out/renderer/licences', to: 'licences' },
    ],

    // deb.mjs and portable.mjs take it from here: electron-builder's targets download their tools.
    linux: { target: 'dir', files: filesFor('linux') },
    ...(process.platform === 'linux' && {
      electronDist: electron.dist,
      afterExtract: ({ appOutDir }) => rm(join(appOutDir, 'resources/default_app.asar')),
    }),

    win: {
      target: { target: 'nsis', arch: 'x64' },
      files: filesFor('win32'),
      // Left to itself, electron-builder signs only .exe files, and Windows may refuse the rest.
      signExts: ['.dll', '.node'],
      // The key stays with Azure's signing service, so this only says which one to use.
      ...(azure !== null && {
        azureSignOptions:
          /** @type {import('electron-builder').WindowsConfiguration['azureSignOptions']} */ (
            azure
          ),
      }),
    },
    nsis: { deleteAppDataOnUninstall: false, differentialPackage: false },

    mac: {
      target: { target: 'dmg', arch: ['x64', 'arm64'] },
      files: filesFor('darwin'),
      // Electron's own least version.
      minimumSystemVersion: '13.0',
      category: 'public.app-category.board-games',
      // macOS asks the player before an app may use the local network, and shows this reason.
      extendInfo: {
        NSLocalNetworkUsageDescription: en['desktop.local-network'],
        NSBonjourServices: ['_battleship._tcp'],
      },
      // Electron keeps these beside its .app, where the disk image would leave them behind.
      extraResources: [
        { from: join(electron.dist, 'LICENSE'), to: 'licences/electron.txt' },
        { from: join(electron.dist, 'LICENSES.chromium.html'), to: 'licences/chromium.html' },
      ],
    },
    dmg: { writeUpdateInfo: false },
  };
}
