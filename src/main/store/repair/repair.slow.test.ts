import * as fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { replay } from '../../../core/game/game';
import { unwrap } from '../../../core/result';
import { BATTLE_BOATS } from '../../../core/rules/rules';
import { playOut, remoteSeat, sealFriend, seededSetup, seeds } from '../../../core/testing';
import { backUp, listBackups } from '../backups';
import { withDatabase } from '../connection';
import { GameStore } from '../games';
import { putGame } from '../portable-games';
import { SettingsStore } from '../settings';
import { connect, damageTable, sampleFile, temporaryFile } from '../testing';
import {
  contents,
  GAMES,
  idOf,
  PAGE,
  pagesOfGames,
  readByPlainSql,
  repair,
  store,
  zero,
} from './testing';

/** The committed sample has seventeen more. */
const ALL = GAMES.length + 17;

const NO_LOSS = {
  kept: ALL,
  fromBackups: 0,
  lostResults: 0,
  lost: 0,
  maybeMore: false,
  maybeDeleted: false,
  partsLost: [],
  partsFromBackups: [],
  partsMaybeLost: [],
};

const sql = (file: string, statements: string) =>
  withDatabase(connect(file), (database) => void database.exec(statements));

/** As released versions did, which left the rows on the freed pages. */
const clearHistory = (file: string) =>
  sql(file, 'PRAGMA secure_delete = OFF; DELETE FROM games WHERE finished AND NOT unsettled');

const zeroFirstTrunk = (file: string) =>
  zero(file, (fs.readFileSync(file).readUInt32BE(32) - 1) * PAGE);

const addKey = (file: string) => sql(file, `REPLACE INTO settings VALUES ('identitySeed', '"ab"')`);

describe('with no backup, every game comes through', () => {
  test.each([
    ['a sound file', () => {}],
    ['the first 16 bytes zeroed', (file) => zero(file, 0, 16)],
    ['the header overwritten', (file) => fs.writeFileSync(file, 'x'.repeat(100), { flag: 'r+' })],
    ['the whole first page zeroed', (file) => zero(file, 0)],
    ['a damaged index', (file) => damageTable(file, 'sqlite_autoindex_games_1')],
    ['damaged results', (file) => damageTable(file, 'results')],
    ['the root page of the games zeroed', (file) => zero(file, PAGE)],
    ['the first three pages zeroed', (file) => zero(file, 0, 3 * PAGE), true],
  ])('%s', async (_, damage, unlisted = false) => {
    const file = store(sampleFile());
    const { games, known_fleets } = contents(file);
    damage(file);
    const repaired = await repair(file);
    expect(repaired.report).toEqual({ ...NO_LOSS, maybeMore: unlisted });
    expect(repaired.games).toEqual(games);
    expect(repaired.known_fleets).toEqual(expect.arrayContaining(known_fleets));
  });
});

test.each([1, 2, 3])('format %i keeps its settings, reviews and figures', async (format) => {
  const file = sampleFile(format);
  damageTable(file, 'tallies');
  const { games, results, reviews, settings } = contents(sampleFile(format));
  expect(await repair(file)).toMatchObject({ games, results, reviews, settings });
});

test.each([1, 2, 3])(
  'format %i keeps its reviews and known fleets with its first page gone',
  async (format) => {
    const file = sampleFile(format);
    zero(file, 0);
    const { reviews, known_fleets } = contents(sampleFile(format));
    expect(reviews).not.toEqual([]);
    expect(await repair(file)).toMatchObject({ reviews, known_fleets });
  },
);

test.each([
  ['a damaged table of games', (file) => damageTable(file, 'games')],
  ['the first page gone', (file) => zero(file, 0)],
  [
    'their own table lost, but a backup',
    async (file) => {
      await backUp(file, Date.now());
      damageTable(file, 'drill_answers');
    },
  ],
])('answers to drills come through with %s', async (_, damage) => {
  const file = sampleFile();
  sql(file, "INSERT INTO drill_answers (topic, answered_at, solved) VALUES ('hiding', 5, 1)");
  const { drill_answers } = contents(file);
  await damage(file);
  expect(drill_answers).toHaveLength(3);
  expect(await repair(file)).toMatchObject({ drill_answers });
});

test('moves that are only in the -wal are kept', async () => {
  const live = connect(store(sampleFile()));
  new SettingsStore(live).write({ volume: 1 });
  const file = temporaryFile();
  for (const suffix of ['', '-wal']) fs.copyFileSync(live.name + suffix, file + suffix);
  zero(file, 0, 16);
  const { report, settings } = await repair(file);
  expect(report).toEqual(NO_LOSS);
  expect(settings).toContainEqual({ name: 'volume', value: '1' });
});

describe('of a -wal', () => {
  /** A copy of a file in use, whose -wal has a commit for each volume from 1 to 3. */
  function copyInUse(andThen?: (live: Sqlite.Database) => unknown) {
    const live = connect(store(sampleFile()));
    for (const volume of [1, 2, 3]) new SettingsStore(live).write({ volume });
    andThen?.(live);
    const file = temporaryFile();
    for (const suffix of ['', '-wal']) fs.copyFileSync(live.name + suffix, file + suffix);
    return file;
  }

  test('a transaction that was never committed is left out', async () => {
    const file = copyInUse((live) => live.exec('PRAGMA cache_size = 1; BEGIN; DELETE FROM games'));
    expect(fs.statSync(`${file}-wal`).size).toBeGreaterThan(15 * PAGE);
    expect((await repair(file)).report).toEqual(NO_LOSS);
  });

  test('frames from before it was restarted are left out', async () => {
    const { report, settings } = await repair(
      copyInUse((live) => {
        live.pragma('wal_checkpoint(RESTART)');
        new SettingsStore(live).write({ volume: 4 });
      }),
    );
    expect(report).toEqual(NO_LOSS);
    expect(settings).toContainEqual({ name: 'volume', value: '4' });
  });

  test.each([
    ['a last commit that is torn is no loss', -100, '2', false],
    ['damage that cuts off later commits is reported', -3 * (PAGE + 24) + 100, '1', true],
  ])('%s', async (_, fromEnd, value, maybeMore) => {
    const file = copyInUse();
    const wal = fs.readFileSync(`${file}-wal`);
    wal[wal.length + fromEnd] ^= 1;
    fs.writeFileSync(`${file}-wal`, wal);
    const { report, settings } = await repair(file);
    expect(report).toMatchObject({ kept: ALL, maybeMore });
    expect(settings).toContainEqual({ name: 'volume', value });
  });
});

test('a cut in the middle of a page is as one at its edge', async () => {
  const bytes = fs.readFileSync(store(sampleFile()));
  const cutAt = async (length: number) => {
    const file = temporaryFile();
    fs.writeFileSync(file, bytes.subarray(0, length));
    return { ...(await repair(file)), newFile: undefined };
  };
  const atEdge = await cutAt(bytes.length - 6 * PAGE);
  expect(atEdge.report.kept).toBeGreaterThan(20);
  expect(await cutAt(bytes.length - 5.5 * PAGE)).toEqual(atEdge);
});

test('in a tree of three levels, the leaves under a lost page are kept, but not freed ones', async () => {
  const file = store(temporaryFile(), []);
  const short = unwrap(replay(GAMES[1].setup, []));
  const games = seeds(640).map((seed) => ({ ...short, setup: { ...short.setup, id: idOf(seed) } }));
  store(file, games);
  // Each row comes to fill a page.
  sql(file, `UPDATE games SET pencil = pencil || printf('%2400s', '')`);
  sql(file, 'PRAGMA secure_delete = OFF; DELETE FROM games WHERE rowid BETWEEN 101 AND 140');
  const branches = withDatabase(new Sqlite(file), (database) =>
    database
      .prepare("SELECT pgoffset FROM dbstat WHERE name = 'games' AND pagetype = 'internal'")
      .pluck()
      .all(),
  );
  expect(branches.length).toBeGreaterThan(2);
  zero(file, branches[1]);
  expect((await repair(file)).report).toEqual({ ...NO_LOSS, kept: 600 });
  zeroFirstTrunk(file);
  zero(file, 2 * PAGE);
  expect((await repair(file)).report).toEqual({ ...NO_LOSS, kept: 600, maybeMore: true });
});

describe('after Clear history, no game is back', () => {
  test.each([
    ['the first page zeroed', (file) => zero(file, 0)],
    ['the first two pages zeroed', (file) => zero(file, 0, 2 * PAGE)],
    ['the list of deletions lost', (file) => damageTable(file, 'deleted_games')],
    [
      'the freelist and the root of the games lost',
      (file) => (zeroFirstTrunk(file), zero(file, PAGE)),
    ],
  ])('with %s, nor after a second repair', async (_, damage) => {
    const file = store(temporaryFile());
    await backUp(file, 0);
    clearHistory(file);
    damage(file);
    const { report, newFile } = await repair(file);
    expect(report).toEqual({ ...NO_LOSS, kept: 0 });
    fs.cpSync(join(file, '../backups'), join(newFile, '../backups'), { recursive: true });
    expect((await repair(newFile)).report).toEqual(report);
  });
});

test('a file that was vacuumed, and so has its tables elsewhere, needs no first page', async () => {
  const file = store(sampleFile());
  sql(file, 'VACUUM');
  const { games, reviews, settings, drill_answers } = contents(file);
  zero(file, 0);
  expect(await repair(file)).toMatchObject({
    report: NO_LOSS,
    games,
    reviews,
    settings,
    drill_answers,
  });
});

describe('the report names what else was lost', () => {
  test.each([
    ['settings', { partsLost: ['settings', 'presets', 'key'] }],
    ['drill_answers', { partsLost: ['answers'] }],
    ['known_fleets', { partsMaybeLost: ['fleets'] }],
  ])('with the page of %s', async (table, losses) => {
    const file = store(sampleFile());
    addKey(file);
    damageTable(file, table);
    expect((await repair(file)).report).toEqual({ ...NO_LOSS, ...losses });
  });

  test('but not a key that was never made', async () => {
    const file = store(sampleFile());
    damageTable(file, 'settings');
    expect((await repair(file)).report.partsLost).toEqual(['settings', 'presets']);
  });

  test('and tells it from what a backup had', async () => {
    const file = store(sampleFile());
    await backUp(file, 0);
    addKey(file);
    damageTable(file, 'settings');
    expect((await repair(file)).report).toEqual({
      ...NO_LOSS,
      partsLost: ['key'],
      partsFromBackups: ['settings', 'presets'],
    });
  });

  test('as a result, when a backup has the game half played', async () => {
    const half = unwrap(replay(GAMES[1].setup, GAMES[1].moves.slice(0, 9)));
    const file = store(temporaryFile(), [half]);
    await backUp(file, 0);
    store(file, [GAMES[1]]);
    zero(file, pagesOfGames(file)[0]);
    expect((await repair(file)).report).toEqual({
      ...NO_LOSS,
      kept: 1,
      fromBackups: 1,
      lostResults: 1,
    });
  });
});

test('good pages between damaged ones are read', async () => {
  const file = store(sampleFile());
  const originals = withDatabase(new Sqlite(file), (db) =>
    db.prepare('SELECT rowid, * FROM games').all(),
  );
  for (const page of pagesOfGames(file).filter((_, index) => index % 2 === 0)) zero(file, page);
  const { games } = await repair(file);
  expect(games.length).toBeGreaterThan(10);
  expect(games.map(({ id }) => id)).toEqual(readByPlainSql(file, originals).sort());
});

describe('with a backup', () => {
  test('it supplies the games and settings that the damage took', async () => {
    const file = store(sampleFile());
    const before = contents(file);
    await backUp(file, 0);
    zero(file, pagesOfGames(file)[4]);
    damageTable(file, 'settings');
    const { report, games, settings } = await repair(file);
    expect(report).toMatchObject({ kept: ALL, lost: 0 });
    expect(report.fromBackups).toBeGreaterThan(0);
    expect({ games, settings }).toEqual({ games: before.games, settings: before.settings });
  });

  test('one that cannot be opened is done without', async () => {
    const file = store(sampleFile());
    fs.mkdirSync(join(file, '../backups/auto-folder.db'), { recursive: true });
    expect((await repair(file)).report).toEqual(NO_LOSS);
  });

  test('the copy that is further on is kept, whichever file has it', async () => {
    const upTo = (number: number, moves: number) =>
      unwrap(replay(GAMES[number].setup, GAMES[number].moves.slice(0, moves)));
    const file = store(temporaryFile(), [upTo(0, 9), upTo(1, 2), GAMES[2]]);
    await backUp(file, 0);
    store(file, [upTo(0, 4), upTo(1, 6), upTo(2, 3)]);
    const { report, games } = await repair(file);
    expect(games.map(({ moves }) => JSON.parse(moves).length)).toEqual([
      9,
      6,
      GAMES[2].moves.length,
    ]);
    expect(report).toMatchObject({ kept: 3, fromBackups: 2 });
  });

  describe('of a game between two computers', () => {
    const players = [{ kind: 'human', name: 'Ada' }, remoteSeat('Bo')] as const;
    const verified = playOut(seededSetup(BATTLE_BOATS, 1, { id: idOf(0), players, tossed: true }));
    const sealed = sealFriend(verified);
    const half = unwrap(replay(sealed.setup, sealed.moves.slice(0, 4)));
    const copy = (game, matchLog: string | null, awaitingAck = true) => ({
      game,
      matchLog,
      awaitingAck,
    });

    test.each([
      ['the longer log, in play', copy(half, '[1,2]'), copy(half, '[1]')],
      ['the longer log, at the end', copy(sealed, '[1,2]', false), copy(sealed, '[1]')],
      ['more moves', copy(sealed, '[1]'), copy(half, '[1,2]')],
      ['a checked fleet', copy(verified, null, false), copy(sealed, '[1,2]')],
    ])('the copy with %s is kept whole, whichever file has it', async (_, better, worse) => {
      for (const [backedUp, live] of [
        [better, worse],
        [worse, better],
      ]) {
        const file = temporaryFile();
        const put = (whole) =>
          withDatabase(connect(file), (database) =>
            putGame(database, {
              ...whole,
              startedAt: 0,
              playedAt: 0,
              playMs: 0,
              someoneElses: false,
            }),
          );
        put(backedUp);
        await backUp(file, 0);
        put(live);
        const { game, matchLog, awaitingAck } = better;
        expect((await repair(file)).games).toMatchObject([
          { setup: game.setup, exchange: matchLog, unsettled: Number(awaitingAck) },
        ]);
      }
    });

    test.each([
      ['one that has ended keeps its result', sealed, { kept: 1 }],
      ['one under way is lost', half, { kept: 0, lost: 1 }],
    ])('with the end of its log gone, %s', async (_, game, counts) => {
      const file = store(temporaryFile(), [game]);
      sql(file, 'UPDATE games SET exchange = json_array(hex(zeroblob(9000))), unsettled = 1');
      const last = withDatabase(new Sqlite(file), (database) =>
        database.prepare("SELECT max(pgoffset) FROM dbstat WHERE name = 'games'").pluck().get(),
      );
      zero(file, last);
      const { report, games } = await repair(file);
      expect(report).toEqual({ ...NO_LOSS, ...counts });
      expect(games.filter(({ exchange, unsettled }) => exchange || unsettled)).toEqual([]);
    });
  });

  test('a game that the player deleted stays deleted, through a second repair too', async () => {
    const file = store(sampleFile());
    await backUp(file, 0);
    withDatabase(connect(file), (database) => new GameStore(database, vi.fn()).delete(idOf(1)));
    const { report, newFile } = await repair(file);
    expect(report).toEqual({ ...NO_LOSS, kept: ALL - 1 });
    fs.cpSync(join(file, '../backups'), join(newFile, '../backups'), { recursive: true });
    expect((await repair(newFile)).report).toEqual(report);
  });

  test.each([
    ['missing', (file) => fs.rmSync(file)],
    ['empty', (file) => fs.truncateSync(file, 0)],
  ])('a file that is %s is made from it, with a warning of unknown losses', async (_, damage) => {
    const file = store(sampleFile());
    await backUp(file, 0);
    await backUp(file, 1);
    fs.writeFileSync(listBackups(file)[0].path, 'not a database');
    damage(file);
    expect((await repair(file)).report).toEqual({
      ...NO_LOSS,
      fromBackups: ALL,
      maybeMore: true,
      maybeDeleted: true,
      partsFromBackups: ['settings', 'presets', 'answers', 'fleets'],
      partsMaybeLost: ['key'],
    });
  });
});
