import { expect, test } from 'vitest';
import { CLASSIC } from '../../core/rules/rules';
import { SettingsStore } from './settings';
import { connect } from './testing';

test('a new database follows the system theme, at Normal speed, on Quick with the player first', () => {
  expect(new SettingsStore(connect()).read()).toMatchObject({
    theme: 'system',
    speed: 'normal',
    letterMarks: false,
    lastGame: { rules: 'Quick', level: 'cadet', first: 'player', sharedScreen: true },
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
    rules: 'Salvo',
    level: 'admiral',
    first: 'toss',
    names,
    twoPlayers,
    sharedScreen: true,
  });
});

test.each([
  { names: ['Ada', 'Sam'], shared: false },
  { names: null, shared: true },
])('handovers stay only for people who have played with them: $names', ({ names, shared }) => {
  const settings = new SettingsStore(connect());
  settings.write({ lastGame: { ...settings.read().lastGame, names, sharedScreen: false } });
  expect(settings.read().lastGame.sharedScreen).toBe(shared);
});

test('a preset called Quick gets a number, and stays chosen until the built-in Quick is', () => {
  const settings = new SettingsStore(connect());
  const presets = (...names) => names.map((name, index) => ({ ...CLASSIC, name, size: 7 + index }));
  const { lastGame } = settings.read();
  settings.write({ houseRules: presets('Quick', 'quick (2)'), lastGame });
  const houseRules = presets('Quick (3)', 'quick (2)');
  expect(settings.read()).toMatchObject({ houseRules, lastGame: { rules: 'Quick (3)' } });
  settings.write({ lastGame });
  expect(settings.read()).toMatchObject({ houseRules, lastGame: { rules: 'Quick' } });
});
