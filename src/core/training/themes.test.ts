import { expect, it } from 'vitest';
import { answerShots } from '../game/referee';
import { cellsAt, customRules, layoutAt } from '../testing';
import { themeOf } from './themes';

const RULES = customRules([4, 2], { size: 6 });
const LAYOUT = layoutAt(RULES, 'B1 across', 'C2 across');

it.each([
  ['F6', 'search'],
  ['B2 B3', 'finish'],
  ['B2 B3 C2', 'touching'],
  ['B1 B2 B3 B4 C2', 'finish'],
  ['B2 C3 C2', 'touching'],
  ['B1 B2 B3 B4', 'last-ship'],
  ['C2 C3', undefined],
])('after %s the theme is %s', (fired, theme) => {
  expect(themeOf(RULES, answerShots(RULES, LAYOUT, cellsAt(RULES, fired)))).toBe(theme);
});
