// The b-trees that a repair reads, in every format, and how the records of each can be told from all others.
import { PUZZLE_COLUMNS } from '../puzzles/row';
import type { TreeKind } from './btree';

export interface Tree {
  /** As in `sqlite_schema`. */
  readonly name: string;
  readonly kind: TreeKind;
  /** Its root page, if that is the same in every file. */
  readonly root?: number;
  /** How many columns it has, in each format. */
  readonly widths: readonly number[];
  readonly fits: (values: readonly unknown[]) => boolean;
}

const matches =
  (pattern: RegExp) =>
  (value: unknown): boolean =>
    typeof value === 'string' && pattern.test(value);

const isId = matches(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i);
const isName = matches(/^[a-z]\w*$/i);
const isTopic = matches(/^[a-z][\w-]*$/i);
const isFingerprint = matches(/^(\d+(,\d+@\d+)+|puzzle:[\da-f]+)$/);

export const SCHEMA: Tree = {
  name: 'sqlite_schema',
  kind: 'table',
  root: 1,
  widths: [5],
  fits: ([type, name, , root]) =>
    matches(/^(table|index|trigger)$/)(type) && isName(name) && Number.isInteger(root),
};

export const GAME_COLUMNS = [
  ...['id', 'finished', 'started_at', 'played_at', 'play_ms', 'setup', 'moves', 'pencil'],
  ...['play_order', 'someone_elses', 'daily', 'late', 'exchange', 'unsettled'],
];

/** The migration to format 2 rewrote every row, so one of 8 columns was last stored in format 1. */
export const GAMES: Tree = {
  name: 'games',
  kind: 'table',
  root: 2,
  widths: [8, GAME_COLUMNS.length],
  fits: ([id]) => isId(id),
};

/** Other indexes of ids look the same. They too name only stored games, or else puzzles. */
export const GAME_IDS: Tree = {
  name: 'sqlite_autoindex_games_1',
  kind: 'index',
  root: 3,
  widths: [2],
  fits: ([id, rowid]) => isId(id) && Number.isInteger(rowid),
};

/** A record begins with the primary key, whose second part is the game's id. */
export const RESULTS: Tree = {
  name: 'results',
  kind: 'index',
  widths: [17, 21, 25],
  fits: ([, id]) => isId(id),
};

/** An index of `results`, whose records end with the game's id. */
export const TALLIES: Tree = {
  name: 'tallies',
  kind: 'index',
  widths: [10, 12, 15],
  fits: (values) => isId(values.at(-1)),
};

export const DELETED_GAMES: Tree = {
  name: 'deleted_games',
  kind: 'index',
  widths: [1],
  fits: ([id]) => isId(id),
};

export const REVIEWS: Tree = {
  name: 'reviews',
  kind: 'table',
  widths: [3],
  fits: ([id]) => isId(id),
};

export const SETTINGS: Tree = {
  name: 'settings',
  kind: 'table',
  widths: [2],
  fits: ([name]) => isName(name),
};

export const SETTING_NAMES: Tree = {
  name: 'sqlite_autoindex_settings_1',
  kind: 'index',
  widths: [2],
  fits: ([name]) => isName(name),
};

export const KNOWN_FLEETS: Tree = {
  name: 'known_fleets',
  kind: 'index',
  widths: [1],
  fits: ([fingerprint]) => isFingerprint(fingerprint),
};

export const ANSWER_COLUMNS = ['topic', 'answered_at', 'solved', 'game_id', 'shot', 'due_at'];

export const ANSWERS: Tree = {
  name: 'drill_answers',
  kind: 'table',
  widths: [ANSWER_COLUMNS.length],
  fits: ([topic]) => isTopic(topic),
};

export const ANSWER_KEYS: Tree = {
  name: 'sqlite_autoindex_drill_answers_1',
  kind: 'index',
  widths: [3],
  fits: ([topic, , rowid]) => isTopic(topic) && Number.isInteger(rowid),
};

export const PUZZLES: Tree = {
  name: 'puzzles',
  kind: 'table',
  widths: [PUZZLE_COLUMNS.length],
  fits: ([id]) => isId(id),
};

export const PUZZLES_PLAYED: Tree = {
  name: 'puzzles_played',
  kind: 'index',
  widths: [4],
  fits: ([solved, , id, rowid]) =>
    (solved === 0 || solved === 1) && isId(id) && Number.isInteger(rowid),
};

export const byColumn = (columns: readonly string[], values: readonly unknown[]): object =>
  Object.fromEntries(values.map((value, column) => [columns[column] ?? '', value]));
