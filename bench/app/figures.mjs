import { cpus, loadavg } from 'node:os';

/** @typedef {{ game: string, bare?: string, result: string, goal?: string }} Row */
/** @typedef {Record<string, Row>} Report */

/** @type {(numbers: readonly number[]) => number} */
function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (low === undefined || high === undefined) throw new Error('Nothing was measured.');
  return (low + high) / 2;
}

/**
 * A median with its range, such as "412 ms (398–440)".
 * @type {(numbers: readonly number[], unit: string) => string}
 */
export function spread(numbers, unit) {
  const [middle, low, high] = [median(numbers), Math.min(...numbers), Math.max(...numbers)];
  return `${middle.toFixed(0)} ${unit} (${low.toFixed(0)}–${high.toFixed(0)})`;
}

/** @type {(ours: readonly number[], theirs: readonly number[]) => string} */
export const ratio = (ours, theirs) => `${(median(ours) / median(theirs)).toFixed(2)}×`;

/**
 * From samples of the game and of the bare window.
 * @type {(game: readonly number[], bare: readonly number[], unit: string) => Row}
 */
export const compare = (game, bare, unit) => ({
  game: spread(game, unit),
  bare: spread(bare, unit),
  result: ratio(game, bare),
});

/** @returns {string} */
export function describeMachine() {
  const [[processor], [load = 0]] = [cpus(), loadavg()];
  return `${cpus().length} × ${processor?.model ?? 'unknown'}, load average ${load.toFixed(1)}`;
}
