import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The first `count` things that `simulate` makes. Given a folder, it makes each only once. */
export function simulated<T>(
  folder: string | undefined,
  name: string,
  count: number,
  simulate: (number: number) => T,
): T[] {
  if (folder) mkdirSync(folder, { recursive: true });
  const file = folder && join(folder, `${name}.jsonl`);
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  const made = lines.slice(0, count).map((line) => JSON.parse(line) as T);
  while (made.length < count) {
    if (process.stderr.isTTY) process.stderr.write(`${name} ${made.length + 1}/${count}\r`);
    made.push(simulate(made.length));
    if (file) appendFileSync(file, `${JSON.stringify(made.at(-1))}\n`);
  }
  return made;
}
