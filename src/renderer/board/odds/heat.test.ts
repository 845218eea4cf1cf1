import { expect, test } from 'vitest';
import { oddsOf } from '../../../core/analysis/odds';
import { BATTLE_BOATS, CLASSIC } from '../../../core/rules/rules';
import { heatMap, hintSentence } from './heat';

test.each([
  [CLASSIC, 'Likeliest: E5, 21%.'],
  [BATTLE_BOATS, 'Every cell is equally likely: 8%.'],
])('a hint is one sentence', (rules, sentence) => {
  expect(hintSentence(rules, heatMap(rules, [], oddsOf(rules, [])))).toBe(sentence);
});
