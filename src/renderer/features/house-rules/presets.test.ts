import { expect, test } from 'vitest';
import { CLASSIC } from '../../../core/rules/rules';
import { withoutPreset, withPreset } from './presets';

const [pond, lake, sea] = ['Pond', 'Lake', 'Sea'].map((name) => ({ ...CLASSIC, name }));
const levels = [
  ['Pond', 'admiral'],
  ['Sea', 'cadet'],
];
const settings = { houseRules: [pond, lake], lastGame: { rules: 'Lake', levels, first: 'toss' } };

test('a renamed preset keeps its place and its opponent', () => {
  expect(withPreset(settings, sea, 'Pond')).toEqual({
    houseRules: [sea, lake],
    lastGame: { rules: 'Sea', levels: [['Sea', 'admiral']], first: 'toss' },
  });
});

test('a new preset goes last, and a deleted one takes its opponent with it', () => {
  expect(withPreset(settings, sea).houseRules).toEqual([pond, lake, sea]);
  expect(withoutPreset(settings, 'Pond')).toEqual({
    houseRules: [lake],
    lastGame: { rules: 'Classic', levels: [['Sea', 'cadet']], first: 'toss' },
  });
});
