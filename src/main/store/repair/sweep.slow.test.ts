// Damages every page in turn, and sets what a repair keeps against SQLite's own map of the file.
// REPAIR_SWEEP=full does so for a few hundred games, and prints its figures.
import * as fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { play } from '../../../core/game/game';
import { createRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { customRules, playOut, seededSetup, seeds } from '../../../core/testing';
import { backUp } from '../backups';
import { withDatabase } from '../connection';
import { DrillAnswerStore } from '../drill-answers';
import { migrate, MIGRATIONS } from '../migrations';
import { putGame, type PortableGame } from '../portable-games';
import { temporaryFile } from '../testing';
import { repairInto } from './repair';

const FULL = process.env.REPAIR_SWEEP === 'full';
const COUNT = FULL ? 360 : 48;
const PAGE = 4096;

const SMALL = customRules([3, 2], { size: 6 });
const LARGE = customRules([2, 2], { size: 13 });

/** One in twelve overflows a page, and one in seven is unfinished. */
const GAMES = seeds(COUNT).map((seed) => {
  const start = (0x10000000 + createRandom(seed).below(0xe0000000)).toString(16);
  const id = `${start}-0000-4000-8000-${String(seed).padStart(12, '0')}`;
  const setup = seededSetup(seed % 12 === 5 ? LARGE : SMALL, seed, { id });
  const game = playOut(setup, 'cadet', seed % 12 === 5 ? 280 : 20);
  return game.outcome || seed % 7 === 3 ? game : unwrap(play(game, { kind: 'resign', by: 0 }));
});

const column = (database: Database, query: string) => database.prepare(query).pluck().all();

/** Stores a game with only the columns that the database's format has. */
function putInFormat(database: Database, portable: PortableGame): void {
  withDatabase(new Sqlite(':memory:'), (latest) => {
    migrate(latest, MIGRATIONS);
    putGame(latest, portable);
    for (const table of ['games', 'results']) {
      const names = column(database, `SELECT name FROM pragma_table_info('${table}')`);
      const insert = database.prepare(
        `INSERT INTO ${table} VALUES (${names.map(() => '?').join()})`,
      );
      for (const row of latest.prepare(`SELECT ${names.join()} FROM ${table}`).raw().all())
        insert.run(row);
    }
  });
}

function add(database: Database, from: number, to: number): void {
  for (const [index, game] of GAMES.slice(from, to).entries()) {
    const playedAt = 1e12 + from + index;
    if (database.pragma('user_version', { simple: true }) === 1)
      database
        .prepare("INSERT INTO games VALUES (?, ?, 0, ?, 0, ?, ?, '[[],[]]')")
        .run(
          game.setup.id,
          Number(game.outcome !== null),
          playedAt,
          JSON.stringify(game.setup),
          JSON.stringify(game.moves),
        );
    else {
      const times = { startedAt: 0, playedAt, playMs: 0 };
      putInFormat(database, { game, ...times, someoneElses: false });
      new DrillAnswerStore(database).add({ topic: 'search', answeredAt: playedAt, solved: true });
    }
    database.prepare('INSERT INTO known_fleets VALUES (?)').run(`10,5@${from + index},4@7,3@90`);
  }
}

/** Scattered games, and then a run. Going backwards leaves whole rows on the pages that it frees. */
function remove(database: Database, from: number, to: number): void {
  for (const [index, { setup }] of [...GAMES.slice(from, to).entries()].reverse())
    if (index < (to - from) / 2.5 || index % 9 === 0)
      database.prepare('DELETE FROM games WHERE id = ?').run(setup.id);
}

/** As a released version wrote it, with deleted rows left where they lay. */
async function write(first: number, last: number, backedUp: boolean): Promise<string> {
  const file = temporaryFile();
  const database = new Sqlite(file);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF');
  for (const [format, from, to] of [
    [first, 0, COUNT / 2],
    [last, COUNT / 2, COUNT],
  ]) {
    migrate(database, MIGRATIONS.slice(0, format));
    database.pragma('foreign_keys = ON');
    add(database, from, to);
    database.exec(`REPLACE INTO settings VALUES
      ('playerName', '"Ada"'), ('houseRules', json_array(hex(zeroblob(3000)))), ('identitySeed', '"ab"')`);
    if (backedUp) await backUp(file, from);
    remove(database, from, to);
  }
  database.close();
  return file;
}

/** The pages of each game's row. `dbstat` counts a leaf's cells, which are in the order of rowids. */
function pagesOfGames(database: Database): Map<string, number[]> {
  const ids = column(database, 'SELECT id FROM games NOT INDEXED ORDER BY rowid');
  const pages = database.prepare("SELECT * FROM dbstat WHERE name = 'games' ORDER BY path").all();
  return new Map(
    pages
      .filter(({ pagetype }) => pagetype === 'leaf')
      .flatMap(({ path, pageno, ncell }) =>
        seeds(ncell).map((cell) => {
          const prefix = `${path}${cell.toString(16).padStart(3, '0')}+`;
          const overflow = pages.filter((page) => page.path.startsWith(prefix));
          return [ids.shift(), [pageno, ...overflow.map((page) => page.pageno)]];
        }),
      ),
  );
}

const PARTS = {
  settings: "SELECT value FROM settings WHERE name = 'playerName'",
  presets: "SELECT value FROM settings WHERE name = 'houseRules'",
  key: "SELECT value FROM settings WHERE name = 'identitySeed'",
  answers: 'SELECT answered_at FROM drill_answers ORDER BY 1',
  fleets: 'SELECT fingerprint FROM known_fleets ORDER BY 1',
};

function contents(database: Database) {
  const hasAnswers = database.pragma('user_version', { simple: true }) >= 2;
  const games = database.prepare('SELECT id, json_array(finished, played_at, moves) FROM games');
  const parts = Object.entries(PARTS).map(([part, query]) => [
    part,
    part === 'answers' && !hasAnswers ? '' : column(database, query).join(' '),
  ]);
  return { games: new Map<string, string>(games.raw().all()), parts: Object.fromEntries(parts) };
}

function* damages(sound: Buffer): Generator<[name: string, bytes: Buffer, pages: number[]]> {
  const random = createRandom(1);
  const pages = seeds(sound.length / PAGE).map((index) => index + 1);
  const filled = (fill: number | Buffer, ...numbers: number[]) =>
    numbers.reduce(
      (bytes, page) => bytes.fill(fill, (page - 1) * PAGE, page * PAGE),
      Buffer.from(sound),
    );
  for (const page of pages) {
    const noise = Buffer.from(seeds(PAGE).map(() => random.below(256)));
    const kinds = [
      [`page ${page} zeroed`, filled(0, page), [page]],
      [`page ${page} scrambled`, filled(noise, page), [page]],
      // With the root of `games` gone, only the freelist tells its leaves from freed ones.
      [`pages 2 and ${page} zeroed`, filled(0, 2, page), [2, page]],
    ];
    yield* FULL || page <= 3 ? kinds : [random.pick(kinds)];
  }
  for (const cut of seeds(FULL ? 60 : 8)) {
    const length = random.below(pages.length) * PAGE + (cut % 2) * random.below(PAGE);
    const gone = pages.filter((page) => page * PAGE > length);
    yield [`cut at ${length}`, sound.subarray(0, length), gone];
  }
}

test.each([
  ['format 1', 1, 1, false],
  ['format 2', 2, 2, false],
  ['format 2 that began as format 1', 1, 2, false],
  ['format 3 that began as format 2', 2, 3, false],
  ['format 3 that began as format 1, with backups from before its deletions', 1, 3, true],
])(
  'in %s, every game on intact pages is kept, no deleted one returns, and the report is true',
  { timeout: FULL ? 0 : undefined },
  async (title, first, last, backedUp) => {
    const file = await write(first, last, backedUp);
    const [before, pagesOf, inUse] = withDatabase(new Sqlite(file), (database) => [
      contents(database),
      pagesOfGames(database),
      new Set(column(database, 'SELECT pageno FROM dbstat')),
    ]);
    const sound = fs.readFileSync(file);
    const deleted = GAMES.map(({ setup }) => setup.id).filter((id) => !before.games.has(id));
    const staleLeaves = seeds(sound.length / PAGE)
      .filter((index) => !inUse.has(index + 1))
      .map((index) => sound.subarray(index * PAGE, (index + 1) * PAGE))
      .filter((page) => page[0] === 13 && deleted.some((id) => page.includes(id)));
    expect(staleLeaves.length).toBeGreaterThan(0);
    expect([...pagesOf.values()].some((pages) => pages.length > 2)).toBe(true);

    const tally = {
      repairs: 0,
      intact: 0,
      kept: 0,
      lossUnknown: 0,
      warnedOfDeleted: 0,
      returned: 0,
    };
    const newFile = temporaryFile();
    for (const [name, bytes, gone] of damages(sound)) {
      fs.writeFileSync(file, bytes);
      const report = await repairInto(newFile, file, vi.fn());
      const after = withDatabase(new Sqlite(newFile), contents);
      const intact = [...pagesOf.keys()].filter(
        (id) => backedUp || !pagesOf.get(id).some((page) => gone.includes(page)),
      );
      expect(
        intact.filter((id) => !after.games.has(id)),
        name,
      ).toEqual([]);

      // A cut can leave a backup as the only word on a game. The report must then say so.
      const returned = deleted.filter((id) => after.games.has(id));
      if (!backedUp || !name.startsWith('cut')) expect(report.maybeDeleted, name).toBe(false);
      if (!report.maybeDeleted) expect(returned, name).toEqual([]);

      const kept = [...before.games.keys()].filter((id) => after.games.has(id));
      expect(
        kept.filter((id) => after.games.get(id) !== before.games.get(id)),
        name,
      ).toEqual([]);
      expect(report, name).toMatchObject({ kept: after.games.size, lostResults: 0 });
      if (gone.length === 1 && !name.startsWith('cut')) expect(report.maybeMore, name).toBe(false);
      if (report.maybeMore)
        expect(report.lost, name).toBeLessThanOrEqual(before.games.size - kept.length);
      else expect(report.lost, name).toBe(before.games.size - kept.length);

      const changed = Object.keys(PARTS).filter((part) => after.parts[part] !== before.parts[part]);
      expect([...report.partsLost, ...report.partsMaybeLost], name).toEqual(
        expect.arrayContaining(changed),
      );
      expect(changed, name).toEqual(expect.arrayContaining(report.partsLost));

      tally.repairs++;
      tally.intact += intact.length;
      tally.kept += kept.length;
      tally.lossUnknown += Number(report.maybeMore);
      tally.warnedOfDeleted += Number(report.maybeDeleted);
      tally.returned += Number(returned.length > 0);
    }
    const sizes = { games: before.games.size, deleted: deleted.length, pages: sound.length / PAGE };
    if (FULL) console.info(title, sizes, tally);
  },
);
