import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { outputDir } from './names.mjs';

const SQLITE = 'node_modules/better-sqlite3';

/**
 * @param {import('../lib/electron.mjs').Electron} electron
 * @returns {import('electron-builder').Configuration}
 */
export function builderConfig(electron) {
  return {
    // Windows and macOS know an installed copy by this, so it must never change.
    appId: 'app.battleship.desktop',
    directories: { output: outputDir, buildResources: 'resources' },
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    icon: 'resources/icon.png',
    publish: null,

    electronVersion: electron.version,
    electronLanguages: ['en-US'],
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

    // better-sqlite3 comes with a binary for every system.
    npmRebuild: false,
    files: [
      'out/{main,preload,renderer}/**',
      '!out/*/licences',
      'resources/icon.png',
      '!node_modules/node-addon-api',
      `!${SQLITE}/{deps,src,LICENSE}`,
      `!${SQLITE}/lib/{darwin,linux,linuxmusl,win32}-*.js`,
      `!${SQLITE}/prebuilds/!(\${platform}-\${arch}).node`,
    ],
    // Left to itself, electron-builder would unpack the JavaScript around the binary too.
    asar: { smartUnpack: false },
    asarUnpack: ['**/*.node'],
    extraResources: [
      { from: 'LICENSE', to: 'licences/battleship.txt' },
      { from: 'out/main/licences', to: 'licences' },
      { from: 'out/renderer/licences', to: 'licences' },
    ],

    // deb.mjs and portable.mjs take it from here: electron-builder's targets download their tools.
    linux: { target: 'dir' },
    ...(process.platform === 'linux' && {
      electronDist: electron.dist,
      afterExtract: ({ appOutDir }) => rm(join(appOutDir, 'resources/default_app.asar')),
    }),

    // Left to itself, electron-builder signs only .exe files, and Windows may refuse to load the rest.
    win: { target: { target: 'nsis', arch: 'x64' }, signExts: ['.dll', '.node'] },
    nsis: { deleteAppDataOnUninstall: false, differentialPackage: false },

    mac: {
      target: { target: 'dmg', arch: ['x64', 'arm64'] },
      category: 'public.app-category.board-games',
      // Electron keeps these beside its .app, where the disk image would leave them behind.
      extraResources: [
        { from: join(electron.dist, 'LICENSE'), to: 'licences/electron.txt' },
        { from: join(electron.dist, 'LICENSES.chromium.html'), to: 'licences/chromium.html' },
      ],
    },
    dmg: { writeUpdateInfo: false },
  };
}
