import { describe, expect, it } from 'vitest';
import { allCells } from '../../../core/rules/grid';
import { BATTLE_BOATS, CLASSIC } from '../../../core/rules/rules';
import { seeds } from '../../../core/testing';
import { shipAndWaterCells, history } from './testing';

describe('the summary', () => {
  it('is empty with no games', () => {
    expect(history().summary()).toEqual({
      ruleNames: [],
      totals: [],
      streak: { current: 0, best: 0 },
      shotFigures: [],
      trend: { unit: 'game', points: [] },
      habits: null,
      headToHead: [],
    });
  });

  it('keeps a record for each form of a preset that was changed', () => {
    const preset = (size: number) => ({ ...CLASSIC, name: 'Pond', size });
    const { totals, shotFigures } = history(
      { rules: preset(8) },
      { rules: preset(8) },
      { rules: preset(9), won: false },
    ).summary();
    expect(shotFigures.map(({ id }) => totals.filter(({ form }) => form === id))).toMatchObject([
      [{ games: 1, wins: 0 }],
      [{ games: 2, wins: 2 }],
    ]);
  });

  it('totals each rule set against each level', () => {
    const { totals, shotFigures, ruleNames } = history(
      { rules: CLASSIC, level: 'admiral', misses: 3, playMs: 70 },
      { misses: 4, playMs: 100 },
      { misses: 2, won: false, playMs: 20 },
      { misses: 4, playMs: 3 },
      { level: 'captain', playMs: 9 },
    ).summary();
    const boats = { rules: 'Battle Boats' };
    expect(totals.map((row) => ({ ...row, form: undefined }))).toEqual([
      { ...boats, opponent: 'cadet', games: 3, wins: 2, shots: 20, hits: 10, playMs: 123 },
      { ...boats, opponent: 'captain', games: 1, wins: 1, shots: 5, hits: 5, playMs: 9 },
      { rules: 'Classic', opponent: 'admiral', games: 1, wins: 1, shots: 20, hits: 17, playMs: 70 },
    ]);
    expect(shotFigures).toMatchObject([
      {
        ...boats,
        shots: 25,
        hits: 15,
        winningScores: [
          { score: 5, wins: 1 },
          { score: 9, wins: 2 },
        ],
      },
      { rules: 'Classic', shots: 20, hits: 17, winningScores: [{ score: 20, wins: 1 }] },
    ]);
    expect(ruleNames).toEqual(['Battle Boats', 'Classic']);
  });

  it('never pools the shots of different rules, even under one name', () => {
    const [large, small] = [CLASSIC, BATTLE_BOATS].map((rules) => ({ ...rules, name: 'Harbour' }));
    const { summary } = history(
      { rules: small, misses: 7 },
      { rules: large, at: '2026-02-01T12:00Z' },
      { rules: small, misses: 12, at: '2026-02-02T12:00Z' },
    );
    expect(summary({ rules: 'Harbour' }).shotFigures).toMatchObject([
      {
        lastPlayedAt: Date.parse('2026-02-02T12:00Z'),
        winningScores: [
          { score: 12, wins: 1 },
          { score: 17, wins: 1 },
        ],
      },
      { lastPlayedAt: Date.parse('2026-02-01T12:00Z'), winningScores: [{ score: 17, wins: 1 }] },
    ]);
  });

  it('has one record for two people, however their names were typed', () => {
    const { summary } = history(
      { name: 'ada', friend: 'ÉMILE' },
      { name: 'E\u0301mile', friend: 'ADA' },
      { name: 'Ada', friend: 'émile' },
    );
    expect(summary().headToHead).toEqual([
      { first: 'Ada', second: 'émile', firstWins: 2, secondWins: 1 },
    ]);
  });

  it('maps habits from the latest rules’ games, however many others came between', () => {
    const resigned = (games: number, rules = BATTLE_BOATS) =>
      seeds(games).map(() => ({ rules, won: false }));
    const { summary } = history(
      ...resigned(40, CLASSIC),
      ...resigned(501),
      ...resigned(1, CLASSIC),
    );
    expect(summary().habits).toMatchObject({ rules: CLASSIC, games: 41 });
    expect(summary({ rules: 'Battle Boats' }).habits).toMatchObject({ games: 500 });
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

  it('counts streaks in the order of play, whatever the dates, and within the filter', () => {
    const { summary } = history({}, { won: false, level: 'captain' }, {}, { at: '2025-01-01' });
    expect(summary().streak).toEqual({ current: 2, best: 2 });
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
    expect(summary).toMatchObject({ totals: [{ games: 1 }], streak: { current: 1, best: 1 } });
    expect(summary.headToHead).toEqual([
      { first: 'Ann', second: 'Cy', firstWins: 0, secondWins: 1 },
      { first: 'Ann', second: 'Bo', firstWins: 1, secondWins: 2 },
    ]);
  });

  it('maps the fleets and first five shots of games under the latest rules', () => {
    const { summary } = history({ rules: CLASSIC }, { fleet: 1, misses: 9 }, { fleet: 2 });
    const shares = (...games: number[][]) =>
      allCells(8).map((cell) => games.filter((cells) => cells.includes(cell)).length / 2);
    const [enemy, first, second] = seeds(3).map((seed) => shipAndWaterCells(BATTLE_BOATS, seed));
    expect(summary().habits).toEqual({
      rules: BATTLE_BOATS,
      games: 2,
      hiding: shares(first.ships, second.ships),
      opening: shares(enemy.water.slice(0, 5), enemy.ships),
    });
    expect(summary({ rules: 'Classic' }).habits).toMatchObject({ rules: CLASSIC, games: 1 });
  });
});
