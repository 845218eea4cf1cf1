import { describe, expect, it, vi } from 'vitest';
import { LEVELS } from '../../../core/game/sides';
import { BATTLE_BOATS } from '../../../core/rules/rules';
import { history, LATEST } from './testing';

vi.mock('../../../locales/en', () => ({ en: {} }));

describe('the CSV', () => {
  it('has a byte order mark, CRLF endings and local times, in the table’s order', () => {
    vi.stubEnv('TZ', 'Asia/Kolkata');
    const { csv } = history(
      { name: 'Zoë', misses: 2, hinted: true, accuracy: 0.876, playMs: 61_400 },
      { friend: 'Bo', won: false, at: '2026-01-31T19:00:05Z' },
    );
    expect(csv({}, { column: 'shots', descending: true })).toBe(
      '\uFEFFDate,Player,Rules,Opponent,Result,Assisted,Shots,Hits,Accuracy (%),Duration (s),Verified\r\n' +
        '2026-01-15 17:30:00,Zoë,Battle Boats,Cadet,Win,Yes,7,5,88,61,\r\n' +
        '2026-02-01 00:30:05,Ann,Battle Boats,Bo,Loss,No,0,0,,1,\r\n',
    );
  });

  it('names each level without the catalogue', () => {
    const rows = history(...LEVELS.map((level) => ({ level })))
      .csv()
      .trim()
      .split('\r\n');
    expect(rows.map((row) => row.split(',')[3])).toEqual([
      'Opponent',
      'Admiral',
      'Captain',
      'Lieutenant',
      'Cadet',
    ]);
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-1', "'-1"],
    ['@A1', "'@A1"],
    ['Ann, "Ace"', '"Ann, ""Ace"""'],
    ['=SUM(1,2)', `"'=SUM(1,2)"`],
    ['Ann\n=1', '"Ann\n=1"'],
    ['x;=3+3;y', '"x;=3+3;y"'],
    ['x\t=3+3', '"x\t=3+3"'],
  ])('keeps the name %j as text', (name, field) => {
    const { csv } = history({ name, friend: name, rules: { ...BATTLE_BOATS, name } });
    expect(csv()).toContain(`,${field},${field},${field},Win,`);
  });
});

describe('the CSV with semicolons', () => {
  it('has the same columns, and decimal commas', () => {
    vi.stubEnv('TZ', 'UTC');
    expect(
      history({ misses: 2, accuracy: 0.876, playMs: 61_400 }).csv({}, LATEST, 'semicolons'),
    ).toBe(
      '\uFEFFDate;Player;Rules;Opponent;Result;Assisted;Shots;Hits;Accuracy (%);Duration (s);Verified\r\n' +
        '2026-01-15 12:00:00;Ann;Battle Boats;Cadet;Win;No;7;5;87,6;61,4;\r\n',
    );
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['Ann;=1', '"Ann;=1"'],
    ['Ann,=1', '"Ann,=1"'],
    ['Ann,1', '"Ann,1"'],
    ['Ann\n=1', '"Ann\n=1"'],
  ])('keeps the name %j as text', (name, field) => {
    expect(history({ name }).csv({}, LATEST, 'semicolons')).toContain(`;${field};Battle Boats;`);
  });
});
