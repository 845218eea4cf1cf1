import { parseArgs } from 'node:util';
import { SetupError } from './process.mjs';

/**
 * Reads `--seed`, and the `option` that says how long a run is.
 * @type {(args: string[], option: string, usual: number) => [length: number, seed: number]}
 */
export function parseSeededRun(args, option, usual) {
  const { values } = parseArgs({
    args,
    options: { [option]: { type: 'string' }, seed: { type: 'string' } },
  });
  const [length, seed] = [Number(values[option] ?? usual), Number(values.seed ?? 1)];
  if (!Number.isInteger(length) || length < 1 || !Number.isInteger(seed))
    throw new SetupError(`--${option} takes a whole number above 0, and --seed a whole number.`);
  return [length, seed];
}
