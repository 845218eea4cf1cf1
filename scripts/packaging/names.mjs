// What the packages are called and where they go, for the scripts and for their tests.
import { join } from 'node:path';
import { manifest } from '../lib/manifest.mjs';
import { projectRoot } from '../lib/process.mjs';

const { name, version } = manifest;
const isX64 = process.arch === 'x64';

export const outputDir = join(projectRoot, 'dist');
export const unpackedDir = join(outputDir, `linux${isX64 ? '' : `-${process.arch}`}-unpacked`);

export const portableName = `${name}-${version}-linux-${process.arch}`;
export const portableFile = join(outputDir, `${portableName}.tar.gz`);

export const debArchitecture = isX64 ? 'amd64' : process.arch;
export const debFile = join(outputDir, `${name}_${version}_${debArchitecture}.deb`);
