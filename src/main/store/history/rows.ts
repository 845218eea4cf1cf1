import type { Database } from 'better-sqlite3';
import type { HistoryPage, HistoryRow, ResultRow } from '../../../contract/history';
import { hintedSides } from '../../../core/game/game';
import { MISSIONS } from '../../../core/voyage/missions';
import { GameStore } from '../games';
import { orderBy, type Sorting } from './order';
import { UNVERIFIED } from '../results';
import type { Selection } from './selection';

const PAGE_SIZE = 15;

export function readRows(
  database: Database,
  { where, parameters }: Selection,
  order: Sorting,
  limit = '',
): ResultRow[] {
  return database
    .prepare<Selection['parameters'], ResultRow>(
      `SELECT game_id AS id, finished_at AS finishedAt, player, rules, opponent, friend, won,
         assisted, shots, turns, hits, accuracy, play_ms AS playMs, someone_elses AS someoneElses,
         friend_key IS NOT NULL AS remote, disputed, ${UNVERIFIED} AS unverified
       FROM results WHERE ${where} ${orderBy(database, order)} ${limit}`,
    )
    .all(parameters);
}

/** Adds what only the game itself can tell. A damaged one is still listed, so that it can be deleted. */
function withDetails(row: ResultRow, games: GameStore): HistoryRow {
  const stored = games.load(row.id);
  if (!stored.ok) return { ...row, challenge: null, resigned: false, hinted: [] };
  const { game, late } = stored.value;
  const { challenge, mission } = game.setup;
  const number = MISSIONS.findIndex(({ id }) => id === mission?.id) + 1;
  return {
    ...row,
    challenge: challenge && { daily: challenge.daily, late },
    ...(number > 0 && { mission: number }),
    resigned: game.outcome?.resigned ?? false,
    hinted: hintedSides(game),
  };
}

function pageHolding(
  database: Database,
  { where, parameters }: Selection,
  order: Sorting,
  id: string,
): number | undefined {
  return database
    .prepare<Selection['parameters'], number>(
      `SELECT (place - 1) / ${PAGE_SIZE} FROM (
         SELECT game_id, row_number() OVER (${orderBy(database, order)}) AS place FROM results WHERE ${where}
       ) WHERE game_id = :id LIMIT 1`,
    )
    .pluck()
    .get({ ...parameters, id });
}

export function historyPage(
  database: Database,
  selection: Selection,
  order: Sorting,
  wanted: number,
  holding?: string,
): HistoryPage {
  const { total, others } = database
    .prepare<Selection['parameters'], Pick<HistoryPage, 'total' | 'others'>>(
      `SELECT count(*) AS total, total(someone_elses) AS others FROM results
       WHERE ${selection.where}`,
    )
    .get(selection.parameters) ?? { total: 0, others: 0 };
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const found =
    holding === undefined ? undefined : pageHolding(database, selection, order, holding);
  const page = Math.min(found ?? wanted, pages - 1);
  const rows = readRows(
    database,
    selection,
    order,
    `LIMIT ${PAGE_SIZE} OFFSET ${page * PAGE_SIZE}`,
  );
  const games = new GameStore(database);
  return { rows: rows.map((row) => withDetails(row, games)), page, pages, total, others };
}
