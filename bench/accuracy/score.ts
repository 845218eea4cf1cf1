import { accuracyOf, luckOf } from '../../src/core/analysis/grading';
import { assessedHunt } from '../../src/core/opponents/testing';
import { LEVELS } from '../../src/core/game/sides';
import type { Rules } from '../../src/core/rules/rules';
import '../../src/locales/english';
import { levelName } from '../../src/locales/translate';
import { deviationOf, formatMean } from '../means';
import { printHead, printRow } from '../table';

export { RULE_SETS } from '../../src/core/rules/rules';

/** A Markdown table, a row at a time. */
export function printScores(rules: Rules, games: number, seed: number): void {
  console.log(`${games} games a level, from seed ${seed}. Means ± standard errors.\n`);
  printHead('Level', 'Shots', 'Accuracy (%)', 'Its SD by game', 'Luck (hits)');
  for (const level of LEVELS) {
    const hunts = Array.from({ length: games }, (_, game) => {
      if (process.stderr.isTTY) process.stderr.write(`${level} ${game + 1}/${games}\r`);
      return assessedHunt(level, rules, seed + game);
    });
    const lengths = hunts.map(({ length }) => length);
    const accuracies = hunts.map((shots) => 100 * (accuracyOf(shots) ?? NaN));
    printRow(
      levelName(level),
      formatMean(lengths, 1),
      formatMean(accuracies, 1),
      deviationOf(accuracies).toFixed(1),
      formatMean(hunts.map(luckOf), 2),
    );
  }
}
