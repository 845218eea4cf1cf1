import { readdirSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { expect, test } from 'vitest';
import { isAssisted, publicViewOf } from '../../../core/game/game';
import { modeOf } from '../../../core/game/mode';
import { unwrap } from '../../../core/result';
import { ChallengeStore } from '../challenges';
import { DailyStore } from '../dailies';
import { DrillAnswerStore } from '../drill-answers';
import { GameStore } from '../games';
import { select } from '../history/selection';
import { summarise } from '../history/summary';
import { MIGRATIONS } from '../migrations';
import { MistakeStore } from '../mistakes';
import { PuzzleRecords } from '../puzzles/records';
import { SettingsStore } from '../settings';
import { TryStore } from '../tries';
import { connect, sampleFile } from '../testing';

const id = (number: number) => `00000000-0000-4000-8000-00000000000${number}`;

test('every format has a sample', () => {
  const samples = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.db'));
  expect(new Set(samples)).toEqual(new Set(MIGRATIONS.map((_, index) => `format-${index + 1}.db`)));
});

test('format 1 migrates to the schema that a new database has', () => {
  const schema = (database: Database) =>
    database.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
  expect(schema(connect(sampleFile(1)))).toEqual(schema(connect()));
});

test.each([1, 2, 3])('each result of format %i has the mode of its game', (format) => {
  const database = connect(sampleFile(format));
  const games = new GameStore(database, console.error);
  const rows = database.prepare('SELECT game_id AS id, mode FROM results').all();
  expect(new Set(rows.map(({ mode }) => mode)).size).toBeGreaterThan(3);
  for (const { id, mode } of rows) expect(mode).toBe(modeOf(unwrap(games.load(id)).game.setup));
});

test('format 1 opens whole', () => {
  const database = connect(sampleFile(1));
  const games = new GameStore(database, console.error);
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');

  const ids = database.prepare<[], string>('SELECT id FROM games ORDER BY id').pluck().all();
  const stored = ids.map((id) => unwrap(games.load(id)));
  expect(
    stored.map(({ game }) => [
      game.setup.rules.name,
      game.shots.length,
      game.outcome?.winner,
      isAssisted(game),
    ]),
  ).toEqual([
    ['Classic', 33, 0, false],
    ['Battle Boats', 10, 1, false],
    ['Salvo', 26, 0, false],
    ['Classic', 33, 0, false],
    ['Classic', 4, 1, true],
    ['Classic', 6, undefined, false],
    ['Classic', 2, undefined, true],
  ]);
  expect(games.unfinished().map(({ id }) => id)).toEqual([id(7), id(6)]);
  expect(stored[5].notes[0]).toEqual([55, 56]);
  expect(stored[5].game.setup.habits).toHaveLength(1);

  const everything = select({ rules: null, opponent: null, days: null, includeAssisted: true }, 0);
  expect(summarise(database, games, everything)).toMatchObject({
    totals: [
      {
        rules: 'Battle Boats',
        opponent: 'cadet',
        games: 1,
        wins: 0,
        shots: 5,
        hits: 1,
        playMs: 10_000,
      },
      {
        rules: 'Classic',
        opponent: 'captain',
        games: 3,
        wins: 2,
        shots: 36,
        hits: 36,
        playMs: 71_000,
      },
    ],
    headToHead: [{ first: 'Ada', second: 'Zoë', firstWins: 1, secondWins: 0 }],
  });

  // Read directly, because the store ignores a review once the method has moved on.
  expect(
    database
      .prepare(
        'SELECT game_id, json_array_length(assessments), accuracy FROM reviews JOIN results USING (game_id)',
      )
      .raw()
      .all(),
  ).toEqual([[id(1), 33, 0.5]]);

  const challenges = new ChallengeStore(database);
  const { rules, layouts } = stored[3].game.setup;
  expect([...new DailyStore(database).datesInTime()]).toEqual(['2026-01-15']);
  expect(layouts.map((layout) => challenges.isKnown(rules, layout))).toEqual([false, true]);

  expect(new SettingsStore(database).read()).toMatchObject({
    playerName: 'Ada',
    theme: 'dark',
    volume: 35,
    houseRules: [{ name: 'Wide water', size: 12 }],
  });
});

test('format 2 opens whole', () => {
  const database = connect(sampleFile(2));
  const games = new GameStore(database, console.error);
  const column = (sql: string) => database.prepare(sql).pluck().all();
  const stored = column('SELECT id FROM games ORDER BY id').map((id) => unwrap(games.load(id)));
  expect(stored.map(({ game }) => game.shots.length)).toEqual([
    33, 10, 26, 33, 4, 6, 2, 33, 33, 34, 33,
  ]);
  expect(column('SELECT game_id FROM results WHERE someone_elses AND NOT teaches')).toEqual([
    id(8),
  ]);
  expect(column('SELECT id FROM deleted_games')).toEqual([id(9)]);
  expect(stored[2].game.setup).toMatchObject({ tossed: true, sharedScreen: true });
  expect(stored.slice(8).map(({ game }) => publicViewOf(game).remote)).toMatchObject([
    { verified: true, dispute: null },
    { verified: false, dispute: null },
    { verified: false, dispute: { kind: 'other-fleet' } },
  ]);
  expect(column(`SELECT disputed FROM results WHERE friend_key = '${'a'.repeat(64)}'`)).toEqual([
    0, 0, 1,
  ]);
  expect(new DailyStore(database).days()).toEqual([
    {
      date: '2026-01-02',
      id: id(4),
      standing: 'late',
      score: { shots: 17, assisted: false },
      hunting: false,
      par: null,
    },
  ]);

  const [mistakes, now] = [new MistakeStore(database), Date.UTC(2026, 1)];
  expect(mistakes.untried(now)).toEqual([{ gameId: id(1), shot: 4 }]);
  expect(mistakes.scheduled(now)).toEqual([
    { gameId: id(1), shot: 2, dueAt: Date.UTC(2026, 0, 17, 12) },
  ]);
  expect(new DrillAnswerStore(database).recentOn('finish', now)).toEqual([true]);
});

test('format 3 opens whole', () => {
  const database = connect(sampleFile(3));
  const games = new GameStore(database, console.error);
  const ids = database.prepare<[], string>('SELECT id FROM games ORDER BY id').pluck().all();
  const stored = ids.map((id) => unwrap(games.load(id)).game);
  expect(stored.map(({ shots }) => shots.length)).toEqual([
    0, 33, 10, 26, 33, 4, 6, 2, 33, 33, 34, 33, 34, 34, 34, 31, 17,
  ]);
  expect(publicViewOf(stored[0])).toMatchObject({ mode: 'phone', unplaced: [0] });
  expect(stored.at(-2).weaponsUsed.map(({ weapon }) => weapon)).toEqual(['charges', 'sonar']);
  expect(database.prepare('SELECT shots, turns FROM results WHERE turns').all()).toEqual([
    { shots: 17, turns: 15 },
  ]);
  expect(stored.at(-1).setup.rules).toMatchObject({ islands: [77, 78], objective: { within: 30 } });
  expect(new TryStore(database).finished()).toEqual([
    {
      id: stored.at(-1).setup.id,
      mission: 'first-shot',
      stars: [true, true, false],
      judged: false,
    },
  ]);
  const hunts = stored.slice(-5, -2);
  expect(hunts.map(({ hunt }) => [hunt.shots.length, hunt.open, hunt.assisted])).toEqual([
    [8, false, false],
    [2, true, true],
    [1, false, false],
  ]);
  expect(hunts[1].setup.challenge.sender).toEqual({
    name: 'Bo',
    score: { shots: 41, assisted: false },
  });
  expect(games.unfinished().map(({ id }) => id)).toEqual([id(0), hunts[1].setup.id, id(7), id(6)]);
  expect(new DailyStore(database).beatenPars()).toEqual([
    { id: hunts[0].setup.id, score: 25, par: 44 },
  ]);

  const puzzles = new PuzzleRecords(database);
  expect(puzzles.statistics()).toMatchObject({
    records: [{ size: 6, grade: 'easy', solved: 3, solvedWithHints: 1, bestMs: 90_000 }],
    recent: [{ origin: 'entered' }, { date: '2026-01-19' }, { date: '2026-01-12' }, {}],
  });
  expect(puzzles.daily(new Date(2026, 0, 20, 12).getTime()).streak).toBe(1);
  expect(puzzles.unfinished().map(({ moves }) => moves.length)).toEqual([7]);
});
