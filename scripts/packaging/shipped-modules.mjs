// The packages that ship as files, not in a bundle: the native modules and what they load.

/** Their other dependencies serve compilers, or the Bare runtime. The package tests check this. */
export const SHIPPED_MODULES = [
  'better-sqlite3',

  'sodium-native',
  'which-runtime',

  'udx-native',
  'b4a',
  'events-universal',
  'fast-fifo',
  'streamx',
  'text-decoder',

  // How those two find their binaries.
  'require-addon',
  'bare-addon-resolve',
  'bare-host-parser',
  'bare-module-resolve',
  'bare-semver',
];

/**
 * electron-builder's patterns that leave only what Node loads of them.
 * @param {'linux' | 'win32' | 'darwin'} platform
 * @returns {string[]}
 */
export function moduleExclusions(platform) {
  const target = `${platform}-\${arch}`;
  return [
    `!(${SHIPPED_MODULES.join('|')})/**`,
    '*/{LICENSE,CMakeLists.txt,deps,extensions,src}',
    // Other systems' binaries.
    'better-sqlite3/lib/{darwin,linux,linuxmusl,win32}-*.js',
    `better-sqlite3/prebuilds/!(${target}).node`,
    `{sodium,udx}-native/prebuilds/!(${target})/**`,
    // Other runtimes' files.
    '*/prebuilds/*/*.bare',
    'b4a/{browser.js,react-native.js,lib}',
    'events-universal/{bare,index,react-native}.js',
    'require-addon/lib/{bare,default}.js',
  ].map((pattern) => `!node_modules/${pattern}`);
}
