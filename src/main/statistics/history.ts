import type { Database } from 'better-sqlite3';
import { stringify } from 'csv-stringify/sync';
import * as z from 'zod';
import { LEVEL_NAMES, LEVELS } from '../engine/sides';
import type { Opponent, Selection } from './filter';

const BY_STRENGTH = `CASE opponent ${LEVELS.map((level, rank) => `WHEN '${level}' THEN ${rank}`).join(' ')} ELSE friend END`;

/** What each sortable column of the history sorts by. */
const SORTS = {
  date: 'finished_at',
  rules: 'rules COLLATE NOCASE',
  opponent: BY_STRENGTH,
  result: 'won',
  shots: 'shots',
  accuracy: 'accuracy',
  duration: 'play_ms',
};

export const orderSchema = z.strictObject({
  column: z.enum(Object.keys(SORTS) as (keyof typeof SORTS)[]),
  descending: z.boolean(),
});

export type Order = z.infer<typeof orderSchema>;

export interface HistoryRow {
  readonly id: string;
  readonly finishedAt: number;
  readonly player: string;
  readonly rules: string;
  readonly opponent: Opponent;
  readonly friend: string | null;
  readonly won: 0 | 1;
  readonly assisted: 0 | 1;
  readonly shots: number;
  readonly hits: number;
  readonly accuracy: number | null;
  readonly playMs: number;
}

export interface HistoryPage {
  readonly rows: readonly HistoryRow[];
  /** Counted from 0. A page past the end gives the last one. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
}

const PAGE_SIZE = 15;

function readRows(
  database: Database,
  { where, parameters }: Selection,
  { column, descending }: Order,
  limit = '',
): HistoryRow[] {
  return database
    .prepare<Selection['parameters'], HistoryRow>(
      `SELECT game_id AS id, finished_at AS finishedAt, player, rules, opponent, friend, won,
         assisted, shots, hits, accuracy, play_ms AS playMs
       FROM results WHERE ${where}
       ORDER BY ${SORTS[column]} ${descending ? 'DESC' : 'ASC'} NULLS LAST,
         finished_at DESC, game_id DESC ${limit}`,
    )
    .all(parameters);
}

export function historyPage(
  database: Database,
  selection: Selection,
  order: Order,
  wanted: number,
): HistoryPage {
  const total =
    database
      .prepare<Selection['parameters'], number>(
        `SELECT count(*) FROM results WHERE ${selection.where}`,
      )
      .pluck()
      .get(selection.parameters) ?? 0;
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  const rows = readRows(
    database,
    selection,
    order,
    `LIMIT ${PAGE_SIZE} OFFSET ${page * PAGE_SIZE}`,
  );
  return { rows, page, pages, total };
}

// Swedish writes a date and time as 2026-01-31 18:05:00, which every spreadsheet reads alike.
const localTime = (): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' });

export function historyCsv(database: Database, selection: Selection, order: Order): string {
  const time = localTime();
  const records = readRows(database, selection, order).map((row) => [
    time.format(row.finishedAt),
    row.player,
    row.rules,
    row.opponent === 'friend' ? row.friend : LEVEL_NAMES[row.opponent],
    row.won ? 'Win' : 'Loss',
    row.assisted ? 'Yes' : 'No',
    row.shots,
    row.hits,
    // Whole numbers read the same whether a spreadsheet's decimal mark is a point or a comma.
    row.accuracy === null ? null : Math.round(row.accuracy * 100),
    Math.round(row.playMs / 1000),
  ]);
  return stringify(records, {
    header: true,
    columns: [
      'Date',
      'Player',
      'Rules',
      'Opponent',
      'Result',
      'Assisted',
      'Shots',
      'Hits',
      'Accuracy (%)',
      'Duration (s)',
    ],
    bom: true,
    record_delimiter: 'windows',
    // Otherwise only a whole CRLF is quoted, and a lone line break would start a new row.
    quoted_match: /[\r\n]/,
    escape_formulas: true,
  });
}
