import { readFileSync } from 'node:fs';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} description
 * @property {string} author
 * @property {{ electron: string }} devDependencies
 */

/**
 * @param {string | URL} file
 * @returns {unknown}
 */
export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** This project's package.json. */
export const manifest = /** @type {Manifest} */ (
  readJson(new URL('../../package.json', import.meta.url))
);
