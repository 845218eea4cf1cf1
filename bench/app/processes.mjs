// What a process and all its descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * A process may end between being listed and being read.
 * @type {(pid: number, file: string) => string}
 */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'ENOENT' || code === 'ESRCH') return '';
    throw error;
  }
}

/** @type {(root: number) => { pid: number, ticks: number }[]} */
function family(root) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(Number)
    .map((pid) => {
      // The fields after the command's name, which may itself hold spaces.
      const fields = read(pid, 'stat')
        .replace(/^.*\) /s, '')
        .split(' ')
        .map(Number);
      return { pid, parent: fields[1], ticks: sum(fields.slice(11, 13)) };
    });
  const members = all.filter(({ pid }) => pid === root);
  for (const { pid } of members) members.push(...all.filter(({ parent }) => parent === pid));
  return members;
}

/**
 * The proportional set size, which counts a page that several processes share only once.
 * @type {(root: number) => number}
 */
export function megabytes(root) {
  /** @type {(member: { pid: number }) => number} */
  const kilobytes = ({ pid }) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0);
  return sum(family(root).map(kilobytes)) / 1024;
}

/** @type {(root: number) => number} */
export const processorSeconds = (root) =>
  sum(family(root).map(({ ticks }) => ticks)) / TICKS_A_SECOND;
