import { expect, test } from 'vitest';
import { ARSENAL, CLASSIC, LIMITS, type Rules } from '../../../core/rules/rules';
import { translateRefusal } from '../../../locales/translate';
import { checkPreset, withoutPreset, withPreset } from './presets';

const [pond, lake, sea] = ['Pond', 'Lake', 'Sea'].map((name) => ({ ...CLASSIC, name }));
const settings = { houseRules: [pond, lake], lastGame: { rules: 'Lake', first: 'toss' } };

test('a renamed preset keeps its place', () => {
  expect(withPreset(settings, sea, 'Pond')).toEqual({
    houseRules: [sea, lake],
    lastGame: { rules: 'Sea', first: 'toss' },
  });
});

test('a new preset goes last, and a deleted one gives way to Classic', () => {
  expect(withPreset(settings, sea).houseRules).toEqual([pond, lake, sea]);
  expect(withoutPreset(settings, 'Pond')).toEqual({
    houseRules: [lake],
    lastGame: { rules: 'Classic', first: 'toss' },
  });
});

const mine = { ...CLASSIC, name: 'Été' };
const ships = (...fleet: [string, number][]) => fleet.map(([name, length]) => ({ name, length }));

test('names are tidied', () => {
  const typed = { ...CLASSIC, name: '  Big   sea ', fleet: ships([' Tug ', 2]) };
  expect(checkPreset(typed, [mine])).toMatchObject({
    value: { name: 'Big sea', fleet: ships(['Tug', 2]) },
  });
});

test('weapons are kept, and one that was taken off leaves no trace', () => {
  const saved = { ...ARSENAL, name: 'Mine', fleet: [...ARSENAL.fleet, ...ships(['Tug', 2])] };
  const fleet = saved.fleet.map((ship) => ({ weapon: undefined, ...ship }));
  expect(checkPreset({ ...saved, fleet }, [])).toStrictEqual({ ok: true, value: saved });
});

test.each<[Partial<Rules>, RegExp]>([
  [{ name: ' ' }, /Give these rules a name/],
  [{ name: '\u200B' }, /Give these rules a name/],
  [{ name: '\u3164 \u2800\u200D' }, /Give these rules a name/],
  [{ name: '\u095B'.repeat(24) }, /Shorten the name of these rules/],
  [{ name: 'Clas\u200Bsic' }, /already rules called/],
  [{ fleet: ships(['\u200B', 2]) }, /ship 1 a name/],
  [{ fleet: ships(['\u095B'.repeat(24), 2]) }, /Shorten the name of ship 1/],
  [{ name: 'classic' }, /already rules called/],
  [{ name: 'e\u0301te\u0301' }, /already rules called/],
  [{ fleet: ships(['Tug', 2], ['', 3]) }, /ship 2 a name/],
  [{ fleet: ships(['Tug', 2], ['tug ', 3]) }, /Every Tug must be the same length/],
  [{ name: 'arsenal' }, /already rules called/],
  [
    { fleet: [...ARSENAL.fleet, ...ships(['submarine', 3])] },
    /Every Submarine must carry the same/,
  ],
  [{ fleet: ARSENAL.fleet, turn: 'salvo' }, /Weapons need a turn of one shot/],
  [{ fleet: ARSENAL.fleet, turn: 'again' }, /Weapons need a turn of one shot/],
  [{ size: 5, touching: false }, /more room/],
])('%j is refused', (changes, reason) => {
  const result = checkPreset({ ...CLASSIC, name: 'New', ...changes }, [mine]);
  expect(result.ok || translateRefusal(result)).toMatch(reason);
});

test('one preset too many is refused', () => {
  const full = Array(LIMITS.presets).fill(mine);
  expect(checkPreset({ ...CLASSIC, name: 'New' }, full)).toMatchObject({
    code: 'too-many-presets',
  });
});
