// What a process and all its descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

/** A process may end between being listed and being read. */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return '';
    throw error;
  }
}

function family(root) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      // The fields after the command's name, which may itself hold spaces.
      const fields = read(pid, 'stat')
        .replace(/^.*\) /s, '')
        .split(' ')
        .map(Number);
      return { pid: Number(pid), parent: fields[1], ticks: fields[11] + fields[12] };
    });
  const members = all.filter(({ pid }) => pid === root);
  for (const { pid } of members) members.push(...all.filter(({ parent }) => parent === pid));
  return members;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The proportional set size, which counts a page that several processes share only once. */
export function megabytes(root) {
  const kilobytes = ({ pid }) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0);
  return sum(family(root).map(kilobytes)) / 1024;
}

export const processorSeconds = (root) =>
  sum(family(root).map(({ ticks }) => ticks)) / TICKS_A_SECOND;
