import { hasCommand, isRoot, projectRoot } from '../../../scripts/lib/process.mjs';
import { ensureCommands } from '../../../scripts/lib/system.mjs';
import { outputDir } from '../../../scripts/packaging/names.mjs';
import { shell } from './shell.ts';

export default async function setup(): Promise<void> {
  if (!isRoot || !hasCommand('apt-get'))
    throw new Error('These tests install a package and add users: run them as root, with apt.');
  await ensureCommands(
    ['desktop-file-validate', 'readelf', 'git', 'ip', 'nft'],
    ['desktop-file-utils', 'binutils', 'git', 'iproute2', 'nftables'],
  );
  // Packing builds the app again, which must not happen while a test is reading it.
  await shell(['npm', 'pack', `--pack-destination=${outputDir}`], projectRoot);
}
