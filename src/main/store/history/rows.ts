import type { Database } from 'better-sqlite3';
import type { HistoryPage, HistoryRow, Order } from '../../../contract/history';
import { LEVELS } from '../../../core/game/sides';
import type { Selection } from './selection';

const BY_STRENGTH = `CASE opponent ${LEVELS.map((level, rank) => `WHEN '${level}' THEN ${rank}`).join(' ')} ELSE friend END`;

/** What each sortable column of the history sorts by. */
const SORTS: Record<Order['column'], string> = {
  date: 'play_order',
  rules: 'rules COLLATE NOCASE',
  opponent: BY_STRENGTH,
  result: 'won',
  shots: 'shots',
  accuracy: 'accuracy',
  duration: 'play_ms',
};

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
