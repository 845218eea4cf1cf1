// An export as a whole: what marks it as ours, its version and its rule sets.
import { readFileSync, statSync } from 'node:fs';
import * as z from 'zod';
import { ok, refuse, type Result } from '../engine/result';
import type { Rules } from '../engine/rules';
import { rulesSchema } from '../schemas';
import { checkShape, readEach } from './check';
import { writeRecord, type TimedGame } from './record';

const FORMAT = 'battleship-games';
const VERSION = 1;

/** A file is parsed as one string, and V8's longest has 537 million characters. */
export const SIZE_LIMIT = 500_000_000;

export interface ExportFile {
  readonly ruleSets: readonly Rules[];
  /** Not yet checked. */
  readonly games: readonly unknown[];
}

const markSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const fileSchema = z.strictObject({
  ...markSchema.shape,
  games: z.array(z.unknown()),
  ruleSets: z.array(z.unknown()),
});

/** A game a line. The rule sets come last, since only then are they all known. */
export function* writeExport(games: Iterable<TimedGame>, now: number): Generator<string> {
  const ruleSets = new Map<string, number>();
  let separator = '';
  yield `{"format":"${FORMAT}","version":${VERSION},\n"games":[`;
  for (const timed of games) {
    const rules = JSON.stringify(timed.game.setup.rules);
    const number = ruleSets.get(rules) ?? ruleSets.size + 1;
    ruleSets.set(rules, number);
    yield `${separator}\n${JSON.stringify(writeRecord(timed, number, now))}`;
    separator = ',';
  }
  yield `\n],\n"ruleSets":[\n${[...ruleSets.keys()].join(',\n')}\n]}\n`;
}

function readJson(path: string): Result<unknown> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return refuse('bad-file', 'It no longer exists.');
  if (stats.isDirectory()) return refuse('bad-file', 'It is a folder, not a file.');
  if (!stats.isFile()) return refuse('bad-file', 'It is not an ordinary file.');
  if (stats.size === 0) return refuse('bad-file', 'It is empty.');
  if (stats.size > SIZE_LIMIT)
    return refuse('bad-file', `It is larger than the limit of ${SIZE_LIMIT / 1e6} MB.`);
  const bytes = readFileSync(path);
  try {
    return ok(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch (error) {
    return error instanceof SyntaxError
      ? refuse('bad-file', `It is not JSON: ${error.message.replace(/\s+/g, ' ')}.`)
      : refuse('bad-file', 'It is not UTF-8 text. If you edited an export, save it as UTF-8.');
  }
}

export function readExport(path: string): Result<ExportFile> {
  const json = readJson(path);
  if (!json.ok) return json;
  if (!markSchema.pick({ format: true }).safeParse(json.value).success)
    return refuse('bad-file', 'It is JSON, but not a Battleship export.');
  const version = markSchema.safeParse(json.value).data?.version ?? VERSION;
  if (version > VERSION)
    return refuse('bad-file', `It is in a newer format (version ${version}). Update Battleship.`);
  const file = checkShape(fileSchema, json.value);
  if (!file.ok) return file;
  const ruleSets = readEach('Rule set', file.value.ruleSets, (set) => checkShape(rulesSchema, set));
  return ruleSets.ok ? ok({ ruleSets: ruleSets.value, games: file.value.games }) : ruleSets;
}
