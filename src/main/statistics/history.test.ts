import { describe, expect, it, vi } from 'vitest';
import { BATTLE_BOATS, CLASSIC } from '../engine/rules';
import { seededSetup, seeds } from '../engine/testing';
import { recallLessons } from '../store/lessons';
import type { Order } from './history';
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
