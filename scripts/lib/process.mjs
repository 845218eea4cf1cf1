import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = resolve(fileURLToPath(import.meta.url), '../../..');

export const isRoot = process.getuid?.() === 0;

/** A failure the user can act on: reported by its message, without a stack. */
export class SetupError extends Error {}

/**
 * Options for `run` that leave stdout to the command the user asked for.
 * @type {import('node:child_process').SpawnOptions}
 */
export const toStderr = { stdio: ['ignore', 2, 2] };

/**
 * @param {string} message
 * @returns {void}
 */
export function notice(message) {
  console.error(`battleship: ${message}`);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Refuses a Node outside `engines` in package.json: the tools need one that can `require` a module.
 * @param {string} [version]
 * @returns {void}
 */
export function checkNode(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new SetupError(
    `Node ${version} will not do. Use Node 22.12 or newer, or 20.19 or a later 20, and install again.`,
  );
}

/**
 * Finds an installed package without loading it.
 * @param {string} name
 * @returns {string}
 */
export function packageFolder(name) {
  const folder = (createRequire(import.meta.url).resolve.paths(name) ?? [])
    .map((modules) => join(modules, name))
    .find((candidate) => existsSync(join(candidate, 'package.json')));
  if (!folder) throw new SetupError(`The package ${name} is not installed. Run npm ci first.`);
  return folder;
}

/**
 * Looks for a Unix command on the PATH.
 * @param {string} name
 * @returns {boolean}
 */
export function hasCommand(name) {
  return (process.env.PATH ?? '').split(delimiter).some((dir) => existsSync(join(dir, name)));
}

/**
 * Runs a program without a shell, passing termination signals on to it.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} the exit code, or 128 plus the signal that ended it
 */
export async function run(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  /** @type {(signal: NodeJS.Signals) => void} */
  const forward = (signal) => void child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  try {
    return await new Promise((done, fail) => {
      child.on('error', (error) => fail(new SetupError(`Cannot run ${command}: ${error.message}`)));
      child.on('close', (code, signal) =>
        done(signal ? 128 + constants.signals[signal] : (code ?? 1)),
      );
    });
  } finally {
    process.off('SIGINT', forward).off('SIGTERM', forward);
  }
}

/**
 * Like `run`, for a step that must succeed.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function runOrFail(command, args, options) {
  const code = await run(command, args, options);
  if (code !== 0) throw new SetupError(`${command} failed with exit code ${code}.`);
}

/**
 * Runs a script's body on its command-line arguments and exits with the code it returns.
 * @param {(args: string[]) => Promise<number | undefined> | Promise<void> | undefined} body
 * @returns {Promise<void>}
 */
export async function main(body) {
  try {
    checkNode();
    process.exitCode = (await body(process.argv.slice(2))) ?? 0;
  } catch (error) {
    if (error instanceof SetupError) notice(error.message);
    else if (error instanceof Error && 'syscall' in error && 'path' in error) {
      notice(`${error.message}. Check that you may write there, and that the disk has room.`);
    } else throw error;
    process.exitCode = 1;
  }
}
