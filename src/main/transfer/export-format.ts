// An export as a whole: what marks it as ours, its version and its rule sets.
import * as z from 'zod';
import type { TransferProgress } from '../../contract/transfer';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import { missionRulesSchema } from '../../core/rules/schemas';
import type { DrillAnswer } from '../store/drill-answers';
import { DiskList } from '../store/disk-list';
import type { PortableGame } from '../store/portable-games';
import type { StoredPuzzle } from '../store/puzzles/row';
import { formatDrillRecord } from './drill-record';
import { formatRecord } from './game-record';
import { checkImportable } from './importable';
import { readLists } from './json-lists';
import { parseShape } from './parsing';
import { formatPuzzleRecord } from './puzzle-record';

const FORMAT = 'battleship-games';
const VERSION = 3;

const BYTES_PER_REPORT = 1_000_000;

/** These are worth telling only of a file that has shown itself to be an export. */
const FAULTS_OF_CONTENT = new Set<Refusal['code']>([
  'file-json-broken',
  'file-cut-short',
  'file-part-too-large',
  'field-twice',
]);

const markSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const version1Schema = z.strictObject({
  ...markSchema.shape,
  games: z.array(z.unknown()),
  ruleSets: z.array(z.unknown()),
});
const version2Schema = version1Schema.extend({ drills: z.array(z.unknown()) });
const fileSchema = version2Schema.extend({ puzzles: z.array(z.unknown()).optional() });
const OLDER_SCHEMAS: Partial<Record<number, z.ZodType>> = { 1: version1Schema, 2: version2Schema };

/** A game, an answer or a puzzle a line. The rule sets come last, since only then are they all known. */
export function* formatExport(
  games: Iterable<PortableGame>,
  answers: Iterable<DrillAnswer>,
  puzzles: Iterable<StoredPuzzle>,
): Generator<string> {
  const ruleSets = new Map<string, number>();
  let separator = '';
  yield `{"format":"${FORMAT}","version":${VERSION},\n"games":[`;
  for (const whole of games) {
    const rules = JSON.stringify(whole.game.setup.rules);
    const number = ruleSets.get(rules) ?? ruleSets.size + 1;
    ruleSets.set(rules, number);
    yield `${separator}\n${JSON.stringify(formatRecord(whole, number))}`;
    separator = ',';
  }
  separator = '';
  yield '\n],\n"drills":[';
  for (const answer of answers) {
    yield `${separator}\n${JSON.stringify(formatDrillRecord(answer))}`;
    separator = ',';
  }
  // The list is left out if it would be empty.
  separator = '\n],\n"puzzles":[';
  for (const puzzle of puzzles) {
    yield `${separator}\n${JSON.stringify(formatPuzzleRecord(puzzle))}`;
    separator = ',';
  }
  yield `\n],\n"ruleSets":[\n${[...ruleSets.keys()].join(',\n')}\n]}\n`;
}

/** An export that is being read. Its lists wait on disk, since any part may come first. */
export class ExportFile {
  // These three are not yet checked.
  readonly games = new DiskList();
  readonly drills = new DiskList();
  readonly puzzles = new DiskList();
  readonly #ruleSets = new DiskList();

  /** Checks all but the games, the drills and the puzzles, and gives the file's version. */
  async read(path: string, onProgress: OnProgress): Promise<Result<number>> {
    const size = await checkImportable(path);
    if (!size.ok) return size;
    const fields = new Map<string, unknown>();
    const { games, drills, puzzles } = this;
    const lists = { games, drills, puzzles, ruleSets: this.#ruleSets };
    let reported = 0;
    const json = await readLists(path, {
      lists: ['games', 'drills', 'puzzles', 'ruleSets'],
      onItem: (list, item) => lists[list].push(item),
      onField: (name, value) => fields.set(name, value),
      onBytes(done) {
        if (done - reported < BYTES_PER_REPORT) return;
        reported = done;
        onProgress({ stage: 'reading', done, total: size.value });
      },
    });
    const outline = Object.fromEntries(fields);
    // A newer file may hold what this version takes for nonsense.
    const version = markSchema.safeParse(outline).data?.version ?? VERSION;
    if (version > VERSION) return refuse('file-too-new', { version });
    if (outline.format !== FORMAT && (json.ok || FAULTS_OF_CONTENT.has(json.code)))
      return refuse('file-not-export');
    if (!json.ok) return json;
    const file = parseShape(OLDER_SCHEMAS[version] ?? fileSchema, outline);
    if (!file.ok) return file;
    for (let number = 1; number <= this.#ruleSets.length; number++) {
      const rules = parseShape(missionRulesSchema, this.#ruleSets.at(number));
      if (!rules.ok) return refuse('in-rule-set', { number, cause: rules });
    }
    return ok(version);
  }

  readonly ruleSet = (number: number): Rules | undefined =>
    missionRulesSchema.safeParse(this.#ruleSets.at(number)).data;

  close(): void {
    this.games.close();
    this.drills.close();
    this.puzzles.close();
    this.#ruleSets.close();
  }
}

export type OnProgress = (progress: TransferProgress) => void;

export const GAMES_PER_REPORT = 100;
