import { hasCommand, isRoot } from '../../../scripts/lib/process.mjs';
import { ensureCommands } from '../../../scripts/lib/system.mjs';

export default async function setup(): Promise<void> {
  if (!isRoot || !hasCommand('apt-get'))
    throw new Error('These tests install a package and add users: run them as root, with apt.');
  await ensureCommands(
    ['desktop-file-validate', 'readelf', 'git', 'ip', 'nft'],
    ['desktop-file-utils', 'binutils', 'git', 'iproute2', 'nftables'],
  );
}
