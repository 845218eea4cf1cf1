import { describe, expect, it } from 'vitest';
import type { Order } from '../../../contract/history';
import { BATTLE_BOATS, CLASSIC } from '../../../core/rules/rules';
import { seededSetup, seeds } from '../../../core/testing';
import { recallMemory } from './opponent-memory';
import { historyPage } from './rows';
import { select } from './selection';
import { history, LATEST } from './testing';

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

  it('sorts names as they are shown, in the language’s alphabet', () => {
    const { database, ids } = history(
      { rules: CLASSIC, friend: 'Яна' },
      { rules: { ...BATTLE_BOATS, name: 'House rules' }, friend: 'Friend' },
      { rules: { ...BATTLE_BOATS, name: 'атолл' }, friend: 'ёж' },
      { rules: BATTLE_BOATS, friend: 'Аня' },
    );
    const rules = {
      Classic: 'Классика',
      'House rules': 'Домашние',
      'Battle Boats': 'Боевые лодки',
    };
    const naming = { locale: 'ru', rules, players: { Friend: 'Друг' } };
    const all = select({ rules: null, opponent: null, days: null, includeAssisted: true }, 0);
    const sorted = (column: Order['column']) =>
      historyPage(database, all, { column, descending: false, naming }, 0).rows.map(({ id }) =>
        ids.indexOf(id),
      );
    expect(sorted('rules')).toEqual([2, 3, 1, 0]);
    expect(sorted('opponent')).toEqual([3, 1, 2, 0]);
  });

  it('has pages of 15, and gives the last for any beyond it', () => {
    const { page } = history(...seeds(31).map(() => ({})));
    expect(seeds(3).flatMap((number) => page(LATEST, number).games)).toEqual(seeds(31).reverse());
    expect(page(LATEST, 99)).toEqual({ page: 2, pages: 3, total: 31, others: 0, games: [0] });
    expect(history().page(LATEST, 5)).toEqual({
      page: 0,
      pages: 1,
      total: 0,
      others: 0,
      games: [],
    });
  });
});

describe('a page', () => {
  const everything = select({ rules: null, opponent: null, days: null, includeAssisted: true }, 0);

  it('can be asked for by a game on it', () => {
    const { database, ids } = history(...seeds(31).map(() => ({})));
    const pageOf = (id: string) => historyPage(database, everything, LATEST, 1, id).page;
    expect([30, 16, 15, 1, 0].map((game) => pageOf(ids[game]))).toEqual([0, 0, 1, 1, 2]);
    expect(pageOf('gone')).toBe(1);
  });

  it('tells who resigned and who took a hint, and lists a damaged game', () => {
    const { database, ids } = history({}, {}, { friend: 'Bo', won: false, hinted: true });
    database.prepare("UPDATE games SET moves = 'x' WHERE id = ?").run(ids[0]);
    expect(historyPage(database, everything, LATEST, 0).rows).toMatchObject([
      { resigned: true, hinted: [0] },
      { resigned: false, hinted: [] },
      { id: ids[0] },
    ]);
  });
});

describe('deleting', () => {
  it('a game takes it out of every figure, and out of Admiral’s memory', () => {
    const kept = [1, 2].map((day) => ({ rules: CLASSIC, at: `2026-01-0${day}T12:00Z` }));
    const doomed = { rules: CLASSIC, won: false, misses: 3, fleet: 2, accuracy: 0.1 };
    const [full, without] = [history(doomed, ...kept), history(...kept)];
    const everything = ({ summary, csv, database, games }: typeof full) => [
      summary(),
      csv(),
      recallMemory(database, games, CLASSIC, 0),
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

describe('someone else’s games', () => {
  const theirs = [
    { name: 'Bo', won: false, fleet: 2, accuracy: 0.1, someoneElses: true },
    { name: 'Bo', friend: 'Ann', someoneElses: true },
  ] as const;

  it('are listed, and count for nothing', () => {
    const [mixed, own] = [history({}, {}, ...theirs), history({}, {})];
    expect(mixed.page()).toMatchObject({ total: 4, others: 2, games: [3, 2, 1, 0] });
    expect(mixed.summary()).toEqual(own.summary());
    expect(mixed.csv()).toBe(own.csv());
    expect(recallMemory(mixed.database, mixed.games, BATTLE_BOATS, 0).hunts).toHaveLength(2);
  });

  it('can be filtered when there are no others', () => {
    expect(history(...theirs).summary()).toEqual({
      ...history().summary(),
      ruleNames: ['Battle Boats'],
    });
  });
});

describe('games played while the clock was a year fast', () => {
  const played = () =>
    history(
      { at: '2026-05-29T12:00' },
      { at: '2027-05-30T12:00', rules: CLASSIC, won: false },
      { at: '2027-05-30T12:01', friend: 'Cy' },
      { at: '2026-05-31T12:00' },
      { at: '2026-06-01T12:00', friend: 'Bo' },
      { at: '2026-06-01T12:01' },
    );
  const now = '2026-06-01T13:00';

  it('keep their place in the order of play', () => {
    const { page, summary } = played();
    expect(page().games).toEqual([5, 4, 3, 2, 1, 0]);
    expect(summary({}, now)).toMatchObject({
      streak: { current: 2 },
      habits: { rules: BATTLE_BOATS },
      headToHead: [{ second: 'Bo' }, { second: 'Cy' }],
    });
  });

  it('are in no period, and bring no other game into one', () => {
    expect(played().passing({ days: 1 }, now)).toEqual([4, 5]);
  });

  it('are drawn with the next game played', () => {
    expect(played().summary({}, now).trend).toMatchObject({
      unit: 'day',
      points: [{ games: 1 }, { games: 2, time: Date.parse('2026-05-31T00:00') }, { games: 1 }],
    });
  });
});
