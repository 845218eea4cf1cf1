import { execFileSync } from 'node:child_process';
import { chmod, cp, mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasCommand, notice, projectRoot, runOrFail } from '../lib/process.mjs';
import { controlFile } from './deb-control.mjs';
import { debFile, unpackedDir } from './names.mjs';

/** From the project, to under /usr/share. */
const SHARED = {
  LICENSE: 'doc/battleship/copyright',
  'resources/icon.png': 'icons/hicolor/512x512/apps/battleship.png',
  'resources/icon.svg': 'icons/hicolor/scalable/apps/battleship.svg',
};

/**
 * Makes a Debian package of the unpacked Linux app.
 * @param {{ fast: boolean, desktopEntry: string }} options
 * @returns {Promise<string | undefined>} the package, if this system can make one
 */
export async function buildDeb({ fast, desktopEntry }) {
  if (!hasCommand('dpkg-deb')) {
    notice('There is no dpkg-deb here, so no .deb is built.');
    return undefined;
  }
  const root = await mkdtemp(join(tmpdir(), 'battleship-deb-'));
  try {
    await layOut(root, desktopEntry);
    const compression = fast ? '-Znone' : '-Zxz';
    await runOrFail('dpkg-deb', ['--root-owner-group', compression, '--build', root, debFile]);
    return debFile;
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

/**
 * @param {string} root an empty folder, which stands for /
 * @param {string} desktopEntry
 * @returns {Promise<void>}
 */
async function layOut(root, desktopEntry) {
  const app = join(root, 'usr/lib/battleship');
  await cp(unpackedDir, app, { recursive: true });
  for (const [from, to] of Object.entries(SHARED)) {
    await cp(join(projectRoot, from), join(root, 'usr/share', to));
  }
  await mkdir(join(root, 'usr/share/applications'));
  await writeFile(join(root, 'usr/share/applications/battleship.desktop'), desktopEntry);
  await mkdir(join(root, 'usr/bin'));
  await symlink('../lib/battleship/battleship', join(root, 'usr/bin/battleship'));

  const kiB = parseInt(execFileSync('du', ['-sk', '--apparent-size', root], { encoding: 'utf8' }));
  await mkdir(join(root, 'DEBIAN'));
  await writeFile(join(root, 'DEBIAN/control'), controlFile(kiB));

  await runOrFail('chmod', ['-R', 'u=rwX,go=rX', root]);
  // Chromium's only sandbox where user namespaces are restricted, as on Ubuntu 24.04.
  await chmod(join(app, 'chrome-sandbox'), 0o4755);
}
