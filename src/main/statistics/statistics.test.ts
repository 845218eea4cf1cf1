import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { play, startGame, type Move } from '../engine/game';
import { allCells } from '../engine/grid';
import { shipsOf } from '../engine/placement';
import { unwrap } from '../engine/result';
import { BATTLE_BOATS, CLASSIC, type Rules } from '../engine/rules';
import { firedBy, type Level } from '../engine/sides';
import { seededLayout, seededSetup, seeds } from '../engine/testing';
import { GameStore } from '../store/games';
import { recallLessons } from '../store/lessons';
import { ReviewStore } from '../store/reviews';
import { connect } from '../store/testing';
import { select, type Filter } from './filter';
import { historyCsv, historyPage, type Order } from './history';
import { summarise } from './summary';

interface Story {
  rules?: Rules;
  level?: Level;
  /** Makes it a game between two people. */
  friend?: string;
  name?: string;
  /** The player misses this often, and then either sinks the fleet or resigns. */
  misses?: number;
  won?: boolean;
  hinted?: boolean;
  fleet?: number;
  at?: string;
  playMs?: number;
  accuracy?: number;
}

const ALL: Filter = { rules: null, opponent: null, days: null, includeAssisted: true };
const LATEST: Order = { column: 'date', descending: true };

function cellsOf(rules: Rules, seed: number) {
  const ships = shipsOf(rules, seededLayout(rules, seed)).flatMap(({ cells }) => cells);
  return { ships, water: allCells(rules.size).filter((cell) => !ships.includes(cell)) };
}

function gameOf(story: Story) {
  const { rules = BATTLE_BOATS, level = 'cadet', friend, name = 'Ann', fleet = 1 } = story;
  const { misses = 0, won = true, hinted = false } = story;
  const setup = seededSetup(rules, 0, {
    id: randomUUID(),
    players: [
      { kind: 'human', name },
      friend ? { kind: 'human', name: friend } : { kind: 'computer', level },
    ],
    layouts: [seededLayout(rules, fleet), seededLayout(rules, 0)],
  });
  const { ships, water } = cellsOf(rules, 0);
  const aims = [[...water.slice(0, misses), ...(won ? ships : [])], cellsOf(rules, fleet).water];
  let game = unwrap(startGame(setup));
  if (hinted) game = unwrap(play(game, { kind: 'hint', by: 0 }));
  while (!game.outcome) {
    const by = game.turn;
    const cell = aims[by][firedBy(game.shots, by).length];
    const move: Move =
      cell === undefined ? { kind: 'resign', by } : { kind: 'fire', by, cells: [cell] };
    game = unwrap(play(game, move));
  }
  return game;
}

/** Stores the games, a minute apart unless they say when, and gives ways to ask about them. */
function history(...stories: Story[]) {
  const database = connect();
  const games = new GameStore(database, vi.fn());
  const ids = database.transaction(() =>
    stories.map((story, index) => {
      const game = gameOf(story);
      const at = story.at ? Date.parse(story.at) : Date.UTC(2026, 0, 15, 12, index);
      games.create(game.setup, at);
      games.save(game, at, story.playMs ?? 1000);
      if (story.accuracy) new ReviewStore(database).save(game.setup.id, [], story.accuracy);
      return game.setup.id;
    }),
  )();
  const chosen = (filter?: Partial<Filter>, now = '2026-06-01') =>
    select({ ...ALL, ...filter }, Date.parse(now));
  const page = (order = LATEST, number = 0, selection = chosen()) => {
    const { rows, ...place } = historyPage(database, selection, order, number);
    return { ...place, games: rows.map(({ id }) => ids.indexOf(id)) };
  };
  return {
    database,
    games,
    ids,
    page,
    /** The positions in `stories` of the games that pass, oldest first. */
    passing: (filter: Partial<Filter>, now?: string) =>
      page(LATEST, 0, chosen(filter, now)).games.reverse(),
    summary: (filter?: Partial<Filter>) => summarise(database, games, chosen(filter)),
    csv: (filter?: Partial<Filter>, order = LATEST) => historyCsv(database, chosen(filter), order),
  };
}

afterEach(() => void vi.unstubAllEnvs());

describe('the summary', () => {
  it('is empty with no games', () => {
    expect(history().summary()).toEqual({
      ruleNames: [],
      tallies: [],
      streak: { current: 0, best: 0 },
      shotsToWin: [],
      trend: { unit: 'game', points: [] },
      habits: null,
      headToHead: [],
    });
  });

  it('totals each rule set against each level', () => {
    const { tallies, shotsToWin, ruleNames } = history(
      { rules: CLASSIC, level: 'admiral', misses: 3, playMs: 70 },
      { misses: 4, playMs: 100 },
      { misses: 2, won: false, playMs: 20 },
      { misses: 4, playMs: 3 },
      { level: 'captain', playMs: 9 },
    ).summary();
    const boats = { rules: 'Battle Boats' };
    expect(tallies).toEqual([
      { ...boats, opponent: 'cadet', games: 3, wins: 2, shots: 20, hits: 10, playMs: 123 },
      { ...boats, opponent: 'captain', games: 1, wins: 1, shots: 5, hits: 5, playMs: 9 },
      { rules: 'Classic', opponent: 'admiral', games: 1, wins: 1, shots: 20, hits: 17, playMs: 70 },
    ]);
    expect(shotsToWin).toEqual([
      { shots: 5, wins: 1 },
      { shots: 9, wins: 2 },
      { shots: 20, wins: 1 },
    ]);
    expect(ruleNames).toEqual(['Battle Boats', 'Classic']);
  });

  it.each([
    ['L', 0, 0],
    ['W', 1, 1],
    ['WWWLW', 1, 3],
    ['WLWW', 2, 2],
    ['LWWL', 0, 2],
  ])('finds the streaks in %s', (results, current, best) => {
    const stories = [...results].map((result) => ({ won: result === 'W' }));
    expect(history(...stories).summary().streak).toEqual({ current, best });
  });

  it('counts streaks in the order that games ended, and within the filter', () => {
    const { summary } = history({}, { won: false, level: 'captain' }, {}, { at: '2025-01-01' });
    expect(summary().streak).toEqual({ current: 1, best: 2 });
    expect(summary({ opponent: 'cadet' }).streak).toEqual({ current: 3, best: 3 });
  });

  it('keeps two-player games out of the figures, and scores them whoever sat first', () => {
    const summary = history(
      {},
      { name: 'Ann', friend: 'Bo', won: false },
      { name: 'Bo', friend: 'Ann' },
      { name: 'Bo', friend: 'Ann', won: false },
      { name: 'Cy', friend: 'Ann' },
    ).summary();
    expect(summary).toMatchObject({ tallies: [{ games: 1 }], streak: { current: 1, best: 1 } });
    expect(summary.headToHead).toEqual([
      { first: 'Ann', second: 'Cy', firstWins: 0, secondWins: 1 },
      { first: 'Ann', second: 'Bo', firstWins: 1, secondWins: 2 },
    ]);
  });

  it('maps the fleets and first five shots of games under the latest rules', () => {
    const { summary } = history({ rules: CLASSIC }, { fleet: 1, misses: 9 }, { fleet: 2 });
    const shares = (...games: number[][]) =>
      allCells(8).map((cell) => games.filter((cells) => cells.includes(cell)).length / 2);
    const [enemy, first, second] = seeds(3).map((seed) => cellsOf(BATTLE_BOATS, seed));
    expect(summary().habits).toEqual({
      rules: BATTLE_BOATS,
      games: 2,
      hiding: shares(first.ships, second.ships),
      opening: shares(enemy.water.slice(0, 5), enemy.ships),
    });
    expect(summary({ rules: 'Classic' }).habits).toMatchObject({ rules: CLASSIC, games: 1 });
  });
});

describe('a filter', () => {
  it.each<[Partial<Filter>, number[]]>([
    [{}, [0, 1, 2, 3, 4]],
    [{ rules: 'Classic' }, [1]],
    [{ opponent: 'captain' }, [1, 2]],
    [{ opponent: 'friend' }, [4]],
    [{ includeAssisted: false }, [0, 1, 3, 4]],
    [{ days: 365 }, [1, 2, 3, 4]],
    [{ rules: 'Battle Boats', opponent: 'cadet', days: 365 }, [3]],
    [{ rules: "' OR 1 --" }, []],
  ])('%o applies to the table, the figures and the export alike', (filter, expected) => {
    const { passing, summary, csv } = history(
      { at: '2024-01-01' },
      { rules: CLASSIC, level: 'captain' },
      { level: 'captain', hinted: true },
      {},
      { friend: 'Bo' },
    );
    expect(passing(filter)).toEqual(expected);
    const { tallies, ruleNames } = summary(filter);
    expect(tallies.reduce((sum, { games }) => sum + games, 0)).toBe(
      expected.filter((game) => game !== 4).length,
    );
    expect(ruleNames).toHaveLength(2);
    expect(csv(filter).trim().split('\r\n')).toHaveLength(expected.length + 1);
  });
});

describe('local days', () => {
  it('begin at the player’s midnight', () => {
    vi.stubEnv('TZ', 'Asia/Kolkata');
    const { passing } = history({ at: '2026-01-14T23:59+05:30' }, { at: '2026-01-15T00:00+05:30' });
    expect(passing({ days: 1 }, '2026-01-15T01:00+05:30')).toEqual([1]);
    expect(passing({ days: 2 }, '2026-01-15T01:00+05:30')).toEqual([0, 1]);
  });

  // New York's 8 March has 23 hours, and its 1 November 25.
  it.each([
    [
      '2026-03-07T23:59-05:00',
      '2026-03-08T00:00-05:00',
      '2026-03-08T23:59-04:00',
      '2026-03-09T00:00-04:00',
    ],
    [
      '2026-10-31T23:59-04:00',
      '2026-11-01T00:00-04:00',
      '2026-11-01T23:59-05:00',
      '2026-11-02T00:00-05:00',
    ],
  ])('hold across the clock change after %s', (...times) => {
    vi.stubEnv('TZ', 'America/New_York');
    const { passing, summary } = history(...times.map((at) => ({ at })));
    expect(passing({ days: 2 }, times[3])).toEqual([1, 2, 3]);
    expect(summary().trend).toMatchObject({
      unit: 'day',
      points: [
        { games: 1 },
        { games: 2, time: Date.parse(times[1]) },
        { games: 1, time: Date.parse(times[3]) },
      ],
    });
  });
});

describe('the trend', () => {
  it('goes game by game in a short history', () => {
    expect(history({ accuracy: 0.5 }, { won: false }).summary().trend).toMatchObject({
      unit: 'game',
      points: [
        { games: 1, wins: 1, accuracy: 0.5 },
        { games: 1, wins: 0, accuracy: null },
      ],
    });
  });

  it('goes by local month in a long one, averaging only the games that have an accuracy', () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    const { trend } = history(
      { at: '2025-12-31T23:59+13:00' },
      { at: '2026-01-01T00:00+13:00', accuracy: 0.5 },
      { at: '2026-01-09T00:00+13:00', accuracy: 1, won: false },
      { at: '2026-01-31T23:59+13:00' },
      { at: '2026-05-20T00:00+12:00' },
    ).summary();
    expect(trend).toEqual({
      unit: 'month',
      points: [
        { time: Date.parse('2025-12-01T00:00+13:00'), games: 1, wins: 1, accuracy: null },
        { time: Date.parse('2026-01-01T00:00+13:00'), games: 3, wins: 2, accuracy: 0.75 },
        { time: Date.parse('2026-05-01T00:00+12:00'), games: 1, wins: 1, accuracy: null },
      ],
    });
  });
});

describe('the table', () => {
  // Ties go to the latest game, and games without an accuracy come last both ways.
  it.each<[Order['column'], number[], number[]]>([
    ['date', [0, 1, 2, 3], [3, 2, 1, 0]],
    ['rules', [2, 3, 1, 0], [0, 3, 1, 2]],
    ['opponent', [2, 0, 1, 3], [3, 1, 0, 2]],
    ['result', [1, 3, 2, 0], [3, 2, 0, 1]],
    ['shots', [1, 3, 2, 0], [0, 2, 3, 1]],
    ['accuracy', [2, 0, 3, 1], [0, 2, 3, 1]],
    ['duration', [3, 1, 0, 2], [2, 0, 1, 3]],
  ])('sorts by %s', (column, ascending, descending) => {
    const { page } = history(
      { rules: CLASSIC, level: 'captain', accuracy: 0.9, playMs: 30 },
      { level: 'admiral', won: false, playMs: 20 },
      { rules: { ...BATTLE_BOATS, name: 'atoll' }, misses: 4, accuracy: 0.2, playMs: 100 },
      { friend: 'Bo', playMs: 9 },
    );
    expect(page({ column, descending: false }).games).toEqual(ascending);
    expect(page({ column, descending: true }).games).toEqual(descending);
  });

  it('has pages of 15, and gives the last for any beyond it', () => {
    const { page } = history(...seeds(31).map(() => ({})));
    expect(seeds(3).flatMap((number) => page(LATEST, number).games)).toEqual(seeds(31).reverse());
    expect(page(LATEST, 99)).toEqual({ page: 2, pages: 3, total: 31, games: [0] });
    expect(history().page(LATEST, 5)).toEqual({ page: 0, pages: 1, total: 0, games: [] });
  });
});

describe('deleting', () => {
  it('a game takes it out of every figure, and out of Admiral’s lessons', () => {
    const kept = [1, 2].map((day) => ({ rules: CLASSIC, at: `2026-01-0${day}T12:00Z` }));
    const doomed = { rules: CLASSIC, won: false, misses: 3, fleet: 2, accuracy: 0.1 };
    const [full, without] = [history(doomed, ...kept), history(...kept)];
    const everything = ({ summary, csv, database, games }: typeof full) => [
      summary(),
      csv(),
      recallLessons(database, games, CLASSIC, 0),
    ];
    everything(full).forEach((part, index) => expect(part).not.toEqual(everything(without)[index]));
    full.games.delete(full.ids[0]);
    expect(everything(full)).toEqual(everything(without));
  });

  it('the history keeps unfinished games and nothing else', () => {
    const { games, summary, database } = history({ accuracy: 0.5 }, { friend: 'Bo' });
    games.create(seededSetup(CLASSIC, 1), 0);
    games.deleteFinished();
    expect(summary()).toEqual(history().summary());
    expect(database.prepare('SELECT id FROM games').pluck().all()).toEqual(['game-1']);
    expect(database.prepare('SELECT * FROM reviews').all()).toEqual([]);
  });
});

describe('the CSV', () => {
  it('has a byte order mark, CRLF endings and local times, in the table’s order', () => {
    vi.stubEnv('TZ', 'Asia/Kolkata');
    const { csv } = history(
      { name: 'Zoë', misses: 2, hinted: true, accuracy: 0.876, playMs: 61_400 },
      { friend: 'Bo', won: false, at: '2026-01-31T19:00:05Z' },
    );
    expect(csv({}, { column: 'shots', descending: true })).toBe(
      '\uFEFFDate,Player,Rules,Opponent,Result,Assisted,Shots,Hits,Accuracy (%),Duration (s)\r\n' +
        '2026-01-15 17:30:00,Zoë,Battle Boats,Cadet,Win,Yes,7,5,88,61\r\n' +
        '2026-02-01 00:30:05,Ann,Battle Boats,Bo,Loss,No,0,0,,1\r\n',
    );
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-1', "'-1"],
    ['@A1', "'@A1"],
    ['Ann, "Ace"', '"Ann, ""Ace"""'],
    ['=SUM(1,2)', `"'=SUM(1,2)"`],
    ['Ann\n=1', '"Ann\n=1"'],
  ])('keeps the name %j as text', (name, field) => {
    const { csv } = history({ name, friend: name, rules: { ...BATTLE_BOATS, name } });
    expect(csv()).toContain(`,${field},${field},${field},Win,`);
  });
});
