import { expect, test } from 'vitest';
import { oddsOf } from '../../core/analysis/odds';
import { BATTLE_BOATS, CLASSIC } from '../../core/rules/rules';
import { heatMap, hintSentence } from './heat-map';

test.each([
  [CLASSIC, 'Likeliest: E5, 21%.'],
  [BATTLE_BOATS, 'Every cell is equally likely: 8%.'],
])('a hint is one sentence', (rules, sentence) => {
  expect(hintSentence(rules, heatMap(rules, [], oddsOf(rules, [])))).toBe(sentence);
});

test('an estimate that may be more than a point out says so', () => {
  const sentences = [0.01, 0.032].map((margin) => {
    const odds = { ...oddsOf(CLASSIC, []), exact: false, margin };
    return hintSentence(CLASSIC, heatMap(CLASSIC, [], odds));
  });
  expect(sentences).toEqual(['Likeliest: E5, 21%.', 'Likeliest: E5, 21% ± 4.']);
});
