import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = resolve(fileURLToPath(import.meta.url), '../../..');

export const isRoot = process.getuid?.() === 0;

/** A failure the user can act on: reported by its message, without a stack. */
export class SetupError extends Error {}

/** Options for `run` that leave stdout to the command the user asked for. */
export const toStderr = { stdio: ['ignore', 2, 2] };

/** @param {string} message */
export function notice(message) {
  console.error(`battleship: ${message}`);
}

/**
 * Looks for a Unix command on the PATH.
 * @param {string} name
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
  const forward = (signal) => child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  try {
    return await new Promise((done, fail) => {
      child.on('error', (error) => fail(new SetupError(`Cannot run ${command}: ${error.message}`)));
      child.on('close', (code, signal) => done(code ?? 128 + constants.signals[signal]));
    });
  } finally {
    process.off('SIGINT', forward).off('SIGTERM', forward);
  }
}

/**
 * Like `run`, for a step that must succeed.
 * @param {string} command
 * @param {string[]} args
 */
export async function runOrFail(command, args) {
  const code = await run(command, args);
  if (code !== 0) throw new SetupError(`${command} failed with exit code ${code}.`);
}

/**
 * Runs a script's body on its command-line arguments and exits with the code it returns.
 * @param {(args: string[]) => Promise<number | void>} body
 */
export async function main(body) {
  try {
    process.exitCode = (await body(process.argv.slice(2))) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    notice(error.message);
    process.exitCode = 1;
  }
}
