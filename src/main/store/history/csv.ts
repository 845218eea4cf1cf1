import type { Database } from 'better-sqlite3';
import { stringify } from 'csv-stringify/sync';
import type { CsvForm, Order } from '../../../contract/history';
import type { Level } from '../../../core/game/sides';
import { readRows } from './rows';
import { ownGames, type Selection } from './selection';

interface Notation {
  readonly delimiter: string;
  readonly measure: (value: number) => string;
}

const NOTATIONS: Record<CsvForm, Notation> = {
  // Whole numbers read the same whether a spreadsheet's decimal mark is a point or a comma.
  commas: { delimiter: ',', measure: (value) => String(Math.round(value)) },
  semicolons: { delimiter: ';', measure: (value) => value.toFixed(1).replace('.', ',') },
};

/**
 * A line break, or anything at which a spreadsheet may split a row, whichever form the file has:
 * it must not find a formula in the middle of a name. A number's decimal comma needs no quotes.
 */
const QUOTED = /^(?!\d+,\d$).*[,;\t\r\n]/s;

// Spreadsheets are built on these columns and values, so they are the same in every language.
const LEVEL_NAMES: Record<Level, string> = {
  cadet: 'Cadet',
  lieutenant: 'Lieutenant',
  captain: 'Captain',
  admiral: 'Admiral',
};

const COLUMNS = [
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
  'Verified',
];

/** Someone else's games are left out: no column marks them, so a spreadsheet would count them. */
export function historyCsv(
  database: Database,
  selection: Selection,
  order: Order,
  form: CsvForm = 'commas',
): string {
  const { delimiter, measure } = NOTATIONS[form];
  // Swedish writes a date and time as 2026-01-31 18:05:00, which every spreadsheet reads alike.
  const time = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' });
  const records = readRows(database, ownGames(selection), order).map((row) => [
    time.format(row.finishedAt),
    row.player,
    row.rules,
    row.opponent === 'friend' ? row.friend : LEVEL_NAMES[row.opponent],
    row.disputed ? 'Disputed' : row.won ? 'Win' : 'Loss',
    row.assisted ? 'Yes' : 'No',
    row.shots,
    row.hits,
    row.accuracy === null ? null : measure(row.accuracy * 100),
    measure(row.playMs / 1000),
    row.remote ? (row.unverified || row.disputed ? 'No' : 'Yes') : null,
  ]);
  return stringify(records, {
    header: true,
    columns: COLUMNS,
    delimiter,
    bom: true,
    record_delimiter: 'windows',
    quoted_match: QUOTED,
    escape_formulas: true,
  });
}
