import { runOrFail } from '../lib/process.mjs';
import { portableFile, portableName, unpackedDir } from './names.mjs';

/**
 * Archives the unpacked Linux app, inside one folder.
 * @param {{ fast: boolean }} options
 * @returns {Promise<string>} the archive
 */
export async function buildPortable({ fast }) {
  await runOrFail('tar', [
    '--create',
    `--file=${portableFile}`,
    `--use-compress-program=gzip -${fast ? 1 : 9}`,
    // Nothing of the builder's account or umask goes in.
    '--owner=root:0',
    '--group=root:0',
    '--mode=u=rwX,go=rX',
    `--transform=s,^\\.,${portableName},`,
    `--directory=${unpackedDir}`,
    '.',
  ]);
  return portableFile;
}
