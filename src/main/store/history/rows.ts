import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { LEVELS } from '../../../core/game/sides';
import type { Opponent, Selection } from './selection';

const BY_STRENGTH = `CASE opponent ${LEVELS.map((level, rank) => `WHEN '${level}' THEN ${rank}`).join(' ')} ELSE friend END`;

/** What each sortable column of the history sorts by. */
const SORTS = {
  date: 'play_order',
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

export const csvFormSchema = z.enum(['commas', 'semicolons']);

export type CsvForm = z.infer<typeof csvFormSchema>;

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
  readonly someoneElses: 0 | 1;
}

export interface HistoryPage {
  readonly rows: readonly HistoryRow[];
  /** Counted from 0. A page past the end gives the last one. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  /** How many of `total` are someone else's. */
  readonly others: number;
}

const PAGE_SIZE = 15;

export function readRows(
  database: Database,
  { where, parameters }: Selection,
  { column, descending }: Order,
  limit = '',
): HistoryRow[] {
  return database
    .prepare<Selection['parameters'], HistoryRow>(
      `SELECT game_id AS id, finished_at AS finishedAt, player, rules, opponent, friend, won,
         assisted, shots, hits, accuracy, play_ms AS playMs, someone_elses AS someoneElses
       FROM results WHERE ${where}
       ORDER BY ${SORTS[column]} ${descending ? 'DESC' : 'ASC'} NULLS LAST,
         play_order DESC, game_id DESC ${limit}`,
    )
    .all(parameters);
}

export function historyPage(
  database: Database,
  selection: Selection,
  order: Order,
  wanted: number,
): HistoryPage {
  const { total, others } = database
    .prepare<Selection['parameters'], Pick<HistoryPage, 'total' | 'others'>>(
      `SELECT count(*) AS total, total(someone_elses) AS others FROM results
       WHERE ${selection.where}`,
    )
    .get(selection.parameters) ?? { total: 0, others: 0 };
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  const rows = readRows(
    database,
    selection,
    order,
    `LIMIT ${PAGE_SIZE} OFFSET ${page * PAGE_SIZE}`,
  );
  return { rows, page, pages, total, others };
}
