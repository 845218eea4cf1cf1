import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/lib/process.mjs';

/** A format 1 database with five finished games and two unfinished. */
export const RELEASED_SAMPLE = join(projectRoot, 'src/main/store/samples/format-1.db');

export const named = (folder: string, prefix: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(folder, name));

/** Changes a file's bytes in place, and gives them. */
export function edit(file: string, change: (bytes: Buffer) => unknown): Buffer {
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
  return bytes;
}
