import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { projectRoot } from '../../scripts/lib/process.mjs';
import type { Move, Setup } from '../../src/core/game/game.ts';
import { fleetOf, marksOf, shipsOf, type Mark } from './strikes.ts';

const SQL_SERVER = `
  const Database = require('better-sqlite3');
  process.on('message', ({ file, sql, readonly }) => {
    let database, reply;
    try {
      database = new Database(file, { readonly });
      reply = { rows: readonly ? database.prepare(sql).all() : void database.exec(sql) };
    } catch (error) {
      reply = { error: String(error) };
    }
    database?.close();
    process.send(reply);
  });
`;

let server: ChildProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** better-sqlite3 crashes Node 20, so one process on Electron's Node runs every statement in turn. */
function runSql(
  executable: string,
  request: { file: string; sql: string; readonly: boolean },
): Promise<unknown> {
  const rows = queue.then(async () => {
    server ??= spawn(executable, ['--input-type=commonjs', '--eval', SQL_SERVER], {
      cwd: projectRoot,
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    // It ends with this process, which it keeps alive only while a reply is awaited.
    server.unref();
    server.channel?.ref();
    server.send(request);
    const [reply] = await once(server, 'message');
    server.channel?.unref();
    if (reply.error) throw new Error(`${reply.error}, in: ${request.sql}`);
    return reply.rows;
  });
  queue = rows.catch(() => undefined);
  return rows;
}

interface RecordedShip {
  readonly name: string;
  readonly cells: readonly string[];
}

export interface RecordedSide {
  /** Empty while it is sealed. */
  readonly fleet: readonly RecordedShip[];
  /** The cells that this side's fleet covers, ship by ship, and the rest of its board. */
  readonly shipCells: readonly string[];
  readonly water: readonly string[];
  /** The cells that this side has struck, in order, and those that its sonar has cleared. */
  readonly shots: readonly string[];
  readonly cleared: readonly string[];
}

/** A stored game, with its cells named as a player would type them. */
export interface RecordedGame {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  readonly finished: boolean;
  /** Both sides' shots, in order. */
  readonly shots: readonly { readonly by: 0 | 1; readonly cell: string }[];
  readonly player: RecordedSide;
  readonly enemy: RecordedSide;
}

function recordGame(setup: Setup, moves: readonly Move[], finished: boolean): RecordedGame {
  const { size, letters } = setup.rules;
  const nameOf = (cell: number): string => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const [lettered, numbered] = letters === 'rows' ? [row, column] : [column, row];
    return `${String.fromCharCode(65 + lettered)}${numbered + 1}`;
  };
  const board = Array.from({ length: size ** 2 }, (_, cell) => nameOf(cell));
  const marks = marksOf(setup, moves).map((mark) => ({ ...mark, cell: nameOf(mark.cell) }));

  function sideOf(side: 0 | 1): RecordedSide {
    const fleet = shipsOf(setup, side).map((cells, index) => ({
      name: fleetOf(setup.rules, side)[index]?.name ?? '',
      cells: cells.map(nameOf),
    }));
    const shipCells = fleet.flatMap(({ cells }) => cells);
    const water = board.filter((cell) => !shipCells.includes(cell));
    const marked = (kind: Mark['kind']): string[] =>
      marks.filter((mark) => mark.by === side && mark.kind === kind).map(({ cell }) => cell);
    return { fleet, shipCells, water, shots: marked('shot'), cleared: marked('cleared') };
  }

  const shots = marks.filter(({ kind }) => kind === 'shot');
  return { setup, moves, finished, shots, player: sideOf(0), enemy: sideOf(1) };
}

/** Reads battleship.db, whether or not the app is running. */
export class Database {
  readonly file: string;
  readonly #executable: string;

  constructor(executable: string, file: string) {
    this.file = file;
    this.#executable = executable;
  }

  query<Row>(sql: string): Promise<Row[]> {
    return runSql(this.#executable, { file: this.file, sql, readonly: true }) as Promise<Row[]>;
  }

  /** Changes the file, for which the app must not be running. */
  async execute(sql: string): Promise<void> {
    await runSql(this.#executable, { file: this.file, sql, readonly: false });
  }

  /** In the order they were started. */
  games(): Promise<RecordedGame[]> {
    return this.#games('ORDER BY rowid');
  }

  /** The game in which something last happened. */
  async latestGame(): Promise<RecordedGame> {
    const [game] = await this.#games('ORDER BY played_at DESC LIMIT 1');
    if (!game) throw new Error('No game is stored.');
    return game;
  }

  async #games(order: string): Promise<RecordedGame[]> {
    const rows = await this.query<{ setup: string; moves: string; finished: number }>(
      `SELECT setup, moves, finished FROM games ${order}`,
    );
    return rows.map((row) =>
      recordGame(JSON.parse(row.setup), JSON.parse(row.moves), row.finished === 1),
    );
  }
}
