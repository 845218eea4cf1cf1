import * as fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, vi } from 'vitest';
import { BATTLE_BOATS, CLASSIC } from '../../../core/rules/rules';
import { playOut, seededSetup } from '../../../core/testing';
import { withDatabase } from '../connection';
import { putGame } from '../portable-games';
import { connect, temporaryFile } from '../testing';
import { repairInto } from './repair';

export const PAGE = 4096;
export const idOf = (number: number) =>
  `00000000-0000-4000-8000-1${String(number).padStart(11, '0')}`;
export const GAMES = Array.from({ length: 30 }, (_, number) =>
  playOut(
    seededSetup(number % 5 ? BATTLE_BOATS : CLASSIC, number, {
      id: idOf(number),
      players: [
        { kind: 'human', name: 'Ada' },
        { kind: 'computer', level: 'cadet' },
      ],
    }),
  ),
);

export function store(file: string, games = GAMES) {
  withDatabase(connect(file), (database) =>
    database.transaction(() => {
      for (const [playedAt, game] of games.entries())
        putGame(database, {
          game,
          startedAt: 0,
          playedAt,
          playMs: 0,
          someoneElses: playedAt === 3,
        });
    })(),
  );
  return file;
}

export const zero = (file: string, from: number, length = PAGE) =>
  fs.writeFileSync(file, fs.readFileSync(file).fill(0, from, from + length));

export const pagesOfGames = (file: string): number[] =>
  withDatabase(new Sqlite(file), (database) =>
    database
      .prepare("SELECT pgoffset FROM dbstat WHERE name = 'games' AND pagetype = 'leaf'")
      .pluck()
      .all(),
  );

const TABLES = [
  'games',
  'results',
  'reviews',
  'settings',
  'known_fleets',
  'drill_answers',
  'puzzles',
];
export const contents = (file: string) =>
  withDatabase(connect(file), (database) =>
    Object.fromEntries(
      TABLES.map((table) => [
        table,
        database
          .prepare(`SELECT * FROM ${table} ORDER BY 1`)
          .all()
          .map((row) => (row.setup ? { ...row, setup: JSON.parse(row.setup) } : row)),
      ]),
    ),
  );

export async function repair(file: string) {
  const newFile = temporaryFile();
  const bytes = () => fs.existsSync(file) && fs.readFileSync(file, 'latin1');
  const before = bytes();
  const { puzzles: puzzleReport, ...report } = await repairInto(newFile, file, vi.fn());
  expect(bytes() === before).toBe(true);
  expect(
    withDatabase(new Sqlite(newFile), (db) => db.pragma('integrity_check', { simple: true })),
  ).toBe('ok');
  return { report, puzzleReport, ...contents(newFile), newFile };
}

/** What a query for each game, or a scan from either end, can still read and finds unchanged. */
export function readByPlainSql(file: string, originals): string[] {
  const copy = temporaryFile();
  fs.copyFileSync(file, copy);
  const seeks = originals.map(({ rowid }) => `WHERE rowid = ${rowid}`);
  const rows = [];
  withDatabase(new Sqlite(copy).unsafeMode(), (database) => {
    for (const range of [...seeks, 'ORDER BY rowid', 'ORDER BY rowid DESC'])
      try {
        // Has SQLite overlook a file that is shorter than its header says.
        database.pragma('writable_schema = ON');
        for (const row of database.prepare(`SELECT * FROM games ${range}`).iterate())
          rows.push(row);
      } catch {
        // That query has read all that it can.
      }
  });
  return originals
    .filter(({ id, setup, moves }) =>
      rows.some((row) => row.id === id && row.setup === setup && row.moves === moves),
    )
    .map(({ id }) => id);
}
