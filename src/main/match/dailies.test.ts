import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { dailyChallenge } from '../../core/challenges/daily';
import { play, viewOf } from '../../core/game/game';
import { ok, unwrap } from '../../core/result';
import { occupiedCells } from '../../core/rules/placement';
import { CLASSIC } from '../../core/rules/rules';
import { nextMove, seededLayout, seededSetup } from '../../core/testing';
import { ChallengeStore } from '../store/challenges';
import { withDatabase } from '../store/connection';
import { DailyStore } from '../store/dailies';
import { repairInto } from '../store/repair/repair';
import { defaultSettings } from '../store/settings';
import { connect, sampleFile } from '../store/testing';
import { formatRecord } from '../transfer/game-record';
import { Profile, SAMPLE_1 } from '../transfer/testing';
import { Challenges } from './challenges';
import { Dailies } from './dailies';
import { GameStarter } from './game-starter';
import { lose } from './testing';

const SYSTEM_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

beforeEach(() => void vi.stubEnv('TZ', 'America/New_York'));

/** Times are local, in March 2026, and written as "10 23:50". */
const timeOf = (time: string) => Date.parse(`2026-03-${time.replace(' ', 'T')}`);
const dateOf = (day: number) => `2026-03-${String(day).padStart(2, '0')}`;

function launch() {
  const profile = new Profile();
  const { database, games } = profile;
  const clock = { now: 0 };
  const now = () => clock.now;
  const known = new ChallengeStore(database);
  const starter = new GameStarter({ games, challenges: known, settings: defaultSettings, now });
  const dailies = new Dailies({
    games,
    store: new DailyStore(database),
    challenges: new Challenges(games, known),
    par: async () => ok(44),
    now,
  });
  const at = (time: string) => (clock.now = timeOf(time));
  const load = (id: string) => unwrap(games.load(id)).game;

  function begin(day: number, time: string, chosen = time) {
    at(time);
    const layout = seededLayout(CLASSIC, 1);
    return starter.startDaily({ date: dateOf(day), layout, chosenAt: timeOf(chosen) });
  }
  /** Fires at that many more of the enemy's ship cells, or else wins. */
  function fire(id: string, time: string, shots = Infinity): string {
    let game = load(id);
    const open = occupiedCells(CLASSIC, game.setup.layouts[1]).slice(game.shots.length / 2);
    for (const cell of open.slice(0, shots)) {
      game = unwrap(play(game, { kind: 'fire', by: 0, cells: [cell] }));
      if (!game.outcome) game = unwrap(play(game, nextMove(game, 'cadet')));
    }
    games.save(game, at(time), 0);
    return id;
  }
  const win = (day: number, time: string) => fire(unwrap(begin(day, time)), time);
  const standings = () => dailies.status().days.map(({ standing }) => standing);
  return { profile, games, dailies, at, load, begin, fire, win, standings };
}

describe('a daily counts', () => {
  test.each([
    [['10 23:59'], 'played'],
    [['10 23:50', '11 00:10'], 'played'],
    [['10 23:50', '11 00:15', '11 00:40', '11 00:59'], 'played'],
    [['10 23:50', '11 00:15', '11 00:40', '11 01:00'], 'late'],
    [['11 00:10'], 'late'],
    [['11 00:10', '11 00:11'], 'late'],
    [['11 09:00'], 'late'],
  ])('when begun on the morning of the 10th and played at %j: %s', (times, standing) => {
    const { begin, fire, dailies, standings } = launch();
    const id = unwrap(begin(10, '10 09:00'));
    for (const time of times) fire(id, time, time === times.at(-1) ? Infinity : 1);
    expect(standings()).toEqual([standing]);
    expect(dailies.status().streak).toBe(standing === 'played' ? 1 : 0);
  });

  test('not if three are begun on their days and finished on the fourth', () => {
    const { begin, fire, dailies, standings } = launch();
    const ids = [10, 11, 12].map((day) => unwrap(begin(day, `${day} 20:00`)));
    expect(standings()).toEqual(Array(3).fill('under-way'));
    for (const id of ids) fire(id, '13 09:00');
    expect(standings()).toEqual(Array(3).fill('late'));
    expect(dailies.status().streak).toBe(0);
  });

  test('not if it is taken from the calendar, even a minute after midnight', () => {
    const { win, dailies, standings } = launch();
    win(10, '10 12:00');
    win(11, '12 00:01');
    win(12, '12 12:00');
    win(10, '12 13:00');
    expect(standings()).toEqual(['played', 'late', 'played']);
    expect(dailies.status().streak).toBe(1);
  });
});

test.each([
  ['11 00:03', 10],
  ['11 08:00', 11],
  ['09 23:00', 9],
])('today’s, chosen at 23:58 on the 10th and begun at %s, is that of day %i', (time, day) => {
  const { begin, fire, dailies } = launch();
  fire(unwrap(begin(10, time, '10 23:58')), time);
  expect(dailies.status().days).toMatchObject([{ date: dateOf(day), standing: 'played' }]);
});

test('the streak lives past midnight for as long as yesterday’s game can count', () => {
  const { begin, fire, win, at, dailies } = launch();
  for (const day of [8, 9]) win(day, `0${day} 12:00`);
  const id = fire(unwrap(begin(10, '10 23:50')), '10 23:50', 1);
  const statusAt = (time: string) => {
    at(time);
    return dailies.status();
  };
  expect(statusAt('11 00:10')).toMatchObject({ streak: 2, overtime: dateOf(10) });
  expect(statusAt('11 00:21')).toMatchObject({ streak: 0, overtime: null });
  fire(id, '11 00:15');
  expect(dailies.status()).toMatchObject({ streak: 3, overtime: null });
});

test('a future day has no game, terms or par', async () => {
  const { begin, dailies } = launch();
  expect(begin(11, '10 23:59')).toMatchObject({ code: 'daily-closed' });
  expect(await dailies.par(dateOf(11))).toMatchObject({ code: 'daily-closed' });
  expect(dailies.status(dateOf(11))).toMatchObject({ date: dateOf(10), days: [] });
});

test('a result gives the score, the par once it is known, and says if it was late', () => {
  const { profile, begin, fire, win, load, games, dailies, at, standings } = launch();
  const [first, late] = [win(11, '11 12:00'), win(10, '11 13:00')];
  const resigned = fire(unwrap(begin(12, '12 12:00')), '12 12:01', 3);
  games.save(unwrap(play(load(resigned), { kind: 'resign', by: 0 })), at('12 12:02'), 0);
  at('20 12:00');
  new DailyStore(profile.database).savePar(dateOf(11), 44);
  const copied = (id: string) => unwrap(dailies.result(id)).split('\n');
  const squares = [
    '🟧🟧🟧🟧🟥🟧🟧🟧🟥🟧',
    '🟧🟥🟧🟧🟥🟧🟥',
    'My shots in order: 🟦 miss 🟧 hit 🟥 sunk',
  ];
  expect(copied(first)).toEqual([
    'Battleship daily challenge, Mar 11, 2026',
    'I sank the hidden fleet in 17 shots. Par, the score to beat, is 44.',
    ...squares,
    'Streak: 1 day',
  ]);
  expect(copied(late)).toEqual([
    'Battleship daily challenge, Mar 10, 2026 (late)',
    'I sank the hidden fleet in 17 shots.',
    ...squares,
  ]);
  expect(copied(resigned)).toContain('The hidden fleet got away after 3 shots.');
  expect(standings()).toEqual(['late', 'played', 'resigned']);
});

test('only a first go with no hint beats a par', () => {
  const { profile, begin, fire, win, load, games, at } = launch();
  const store = new DailyStore(profile.database);
  const first = win(10, '10 12:00');
  win(10, '10 13:00');
  const hinted = unwrap(begin(11, '11 12:00'));
  games.save(unwrap(play(load(hinted), { kind: 'hint', by: 0 })), at('11 12:00'), 0);
  fire(hinted, '11 12:01');
  win(12, '12 12:00');
  for (const [day, par] of [
    [10, 18],
    [11, 44],
    [12, 17],
  ])
    store.savePar(dateOf(day), par);
  expect(store.days().map(({ score }) => score)).toEqual(
    [false, true, false].map((assisted) => ({ shots: 17, assisted })),
  );
  expect(store.beatenPars()).toEqual([{ id: first, score: 17, par: 18 }]);
});

test('a daily lost before there were hunts keeps its streak, and only a marked score is left', async () => {
  const { profile, win, at, dailies, load } = launch();
  const file = JSON.parse(SAMPLE_1);
  const { rules, layout } = dailyChallenge(dateOf(10));
  const challenge = { daily: dateOf(10), known: false };
  const lost = lose(
    seededSetup(rules, 1, { challenge, layouts: [seededLayout(rules, 1), layout] }),
  );
  const [started, finished] = [new Date(at('10 12:00')), new Date(at('10 12:10'))];
  const { fleets, moves } = formatRecord({ game: lost, startedAt: 0, playedAt: 0, playMs: 0 }, 1);
  file.games = [{ ...file.games[6], started, finished, challenge, fleets, moves, first: 1 }];
  unwrap(await profile.import(JSON.stringify(file)));
  expect(viewOf(load(file.games[0].id), 0).revealed).toEqual(layout);
  expect(dailies.status()).toMatchObject({
    streak: 1,
    known: true,
    unfinished: null,
    days: [{ standing: 'played', score: null, hunting: false }],
  });
  win(10, '11 12:00');
  expect(dailies.status()).toMatchObject({
    streak: 1,
    days: [{ standing: 'played', score: { shots: 17, assisted: true } }],
  });
});

test('what a deletion costs the streak is known beforehand', () => {
  const { win, dailies } = launch();
  const ids = [10, 11, 12, 12].map((day) => win(day, `${day} 12:00`));
  expect(ids.map((id) => dailies.streakWithout(id))).toEqual(
    [2, 1, 3, 3].map((to) => ({ from: 3, to })),
  );
});

describe('the calendar comes out the same', () => {
  const daysOf = (database: Sqlite.Database) => new DailyStore(database).days();

  async function repaired(file: string) {
    const newFile = join(dirname(file), 'repaired.db');
    await repairInto(newFile, file, vi.fn());
    return connect(newFile);
  }

  test('after an export and import, or a repair, in any time zone', async () => {
    const { profile, begin, fire, win, standings } = launch();
    fire(unwrap(begin(10, '10 23:50')), '11 00:10');
    fire(unwrap(begin(11, '11 09:00')), '12 00:10');
    win(12, '13 00:01');
    fire(unwrap(begin(13, '13 09:00')), '13 23:00');
    expect(standings()).toEqual(['played', 'late', 'late', 'played']);
    const days = daysOf(profile.database);

    vi.stubEnv('TZ', 'Asia/Tokyo');
    const [there, { text }] = [new Profile(), await profile.export()];
    unwrap(await there.import(text, { someoneElses: true }));
    expect(daysOf(there.database)).toEqual([]);
    unwrap(await there.import(text));
    expect(daysOf(there.database)).toEqual(days);
    expect(daysOf(await repaired(profile.databaseFile))).toEqual(days);
  });

  // The sample's daily is that of 15 January.
  test.each([
    ['15T09:00', '15T23:00', 'played'],
    ['15T23:00', '16T00:59', 'played'],
    ['15T23:00', '16T01:00', 'late'],
    ['15T09:00', '18T09:00', 'late'],
    // In one go, while it was still the 15th further west.
    ['16T03:00', '16T03:10', 'played'],
    ['16T07:50', '16T08:00', 'late'],
  ])('from format 1 and version 1, for a game from %s to %s: %s', async (from, to, standing) => {
    // On Windows, SQLite knows only the system's zone. A game played in one go needs no local time.
    if (process.platform === 'win32' && from.startsWith('15')) vi.stubEnv('TZ', SYSTEM_ZONE);
    const [started, finished] = [from, to].map((time) => new Date(`2026-01-${time}`));
    function released(): string {
      const file = sampleFile(1);
      withDatabase(new Sqlite(file), (database) =>
        database
          .prepare("UPDATE games SET started_at = ?, played_at = ? WHERE id LIKE '%4'")
          .run(started.getTime(), finished.getTime()),
      );
      return file;
    }
    const headless = released();
    writeFileSync(headless, readFileSync(headless).fill(0, 0, 4096));

    const record = JSON.parse(SAMPLE_1);
    record.games = [
      { ...record.games[6], started, finished, challenge: { daily: '2026-01-15', known: false } },
    ];
    const imported = new Profile();
    unwrap(await imported.import(JSON.stringify(record)));

    const databases = [
      connect(released()),
      await repaired(released()),
      await repaired(headless),
      imported.database,
    ];
    expect(databases.map(daysOf)).toMatchObject(databases.map(() => [{ standing }]));
  });
});
