import { manifest } from '../lib/manifest.mjs';
import { debArchitecture } from './names.mjs';

/**
 * Ubuntu 24.04 and Debian 13 added "t64" to some names. The new name goes first, because there the
 * old one can be virtual, and apt may satisfy it with a substitute that does not work.
 * @type {(name: string) => string}
 */
const renamed = (name) => `${name}t64 | ${name}`;

/** All that the binaries link to. The package test checks this list against them. */
const DEPENDS = [
  // SQLite's binary sets both versions.
  'libc6 (>= 2.34)',
  'libstdc++6 (>= 11)',
  renamed('libasound2'),
  renamed('libatk-bridge2.0-0'),
  renamed('libatk1.0-0'),
  renamed('libatspi2.0-0'),
  renamed('libcups2'),
  renamed('libglib2.0-0'),
  renamed('libgtk-3-0'),
  'libcairo2',
  'libdbus-1-3',
  'libexpat1',
  'libgbm1',
  'libgcc-s1',
  'libnspr4',
  'libnss3',
  'libpango-1.0-0',
  'libudev1',
  'libx11-6',
  'libxcb1',
  'libxcomposite1',
  'libxdamage1',
  'libxext6',
  'libxfixes3',
  'libxkbcommon0',
  'libxrandr2',
];

/**
 * @param {number} installedKiB
 * @returns {string}
 */
export function controlFile(installedKiB) {
  // In Debian's ordering, only a tilde puts 1.0.0-beta before 1.0.0.
  return `Package: ${manifest.name}
Version: ${manifest.version.replace('-', '~')}
Architecture: ${debArchitecture}
Section: games
Priority: optional
Maintainer: ${manifest.author}
Installed-Size: ${installedKiB}
Depends: ${DEPENDS.join(', ')}
Suggests: fonts-noto-cjk
Description: naval guessing game for one or two players
 ${manifest.description}.
`;
}
