import { expect, test } from 'vitest';
import { CLASSIC } from '../../core/rules/rules';
import { SettingsStore } from './settings';
import { connect } from './testing';

test('a new database follows the system theme, at Normal speed, on Classic with the player first', () => {
  expect(new SettingsStore(connect()).read()).toMatchObject({
    theme: 'system',
    speed: 'normal',
    letterMarks: false,
    lastGame: { rules: 'Classic', first: 'player' },
  });
});

test('a write is committed, and changes only what it names', () => {
  const database = connect();
  const settings = new SettingsStore(database);
  const defaults = settings.read();
  settings.write({ theme: 'dark', volume: 5, playerName: 'Zoë "Z" O\'Neil' });
  settings.write({ theme: undefined, volume: 0 });
  expect(new SettingsStore(connect(database.name)).read()).toEqual({
    ...defaults,
    theme: 'dark',
    volume: 0,
    playerName: 'Zoë "Z" O\'Neil',
  });
});

test('a damaged, invalid or unknown value is passed over, and the rest are kept', () => {
  const database = connect();
  const settings = new SettingsStore(database);
  const defaults = settings.read();
  database.exec(`INSERT INTO settings VALUES
    ('theme', '{'), ('volume', '101'), ('weather', '"fog"'), ('speed', '"instant"')`);
  expect(settings.read()).toEqual({ ...defaults, speed: 'instant' });
});

test('a damaged preset leaves the other presets', () => {
  const settings = new SettingsStore(connect());
  const [harbour, ocean] = ['Harbour', 'Ocean'].map((name) => ({ ...CLASSIC, name }));
  settings.write({ houseRules: [harbour, { ...CLASSIC, size: 99 }, ocean] });
  expect(settings.read().houseRules).toEqual([harbour, ocean]);
});

test.each([
  { names: ['Ada', 'Sam'], twoPlayers: true },
  { names: null, twoPlayers: false },
])('the last choices that the first release stored still open: $names', ({ names, twoPlayers }) => {
  const database = connect();
  const stored = { rules: 'Salvo', levels: [['Salvo', 'admiral']], first: 'toss', names };
  database.prepare(`INSERT INTO settings VALUES ('lastGame', ?)`).run(JSON.stringify(stored));
  expect(new SettingsStore(database).read().lastGame).toEqual({
    ...stored,
    twoPlayers,
    sharedScreen: false,
  });
});
