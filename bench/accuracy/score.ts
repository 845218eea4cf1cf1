import { accuracyOf, luckOf } from '../../src/core/analysis/grading';
import { preciseOddsOf } from '../../src/core/analysis/precise-odds';
import type { ExplainedAttack } from '../../src/core/coach/lesson';
import { judgeAttack } from '../../src/core/coach/reasons/judge-attack';
import { chooseMove } from '../../src/core/opponents/choose';
import { assessedHunt } from '../../src/core/opponents/testing';
import { runTrial, shotsIn, trialScore } from '../../src/core/opponents/trial';
import { LEVELS, type Level } from '../../src/core/game/sides';
import { isArmed, type Rules } from '../../src/core/rules/rules';
import { isShot } from '../../src/core/rules/shots';
import { seededLayout } from '../../src/core/testing';
import '../../src/locales/english';
import { levelName } from '../../src/locales/translate';
import { deviationOf, formatMean } from '../means';
import { printHead, printRow } from '../table';

export { RULE_SETS } from '../../src/core/rules/rules';

interface Hunt {
  /** Shots, or turns under rules with weapons. */
  readonly score: number;
  readonly steps: Parameters<typeof luckOf>[0];
}

function huntBy(level: Level, rules: Rules, seed: number): Hunt {
  if (!isArmed(rules)) {
    const steps = assessedHunt(level, rules, seed);
    return { score: steps.length, steps };
  }
  const judged: ExplainedAttack[] = [];
  const moves = runTrial(rules, seededLayout(rules, seed), (knowledge) => {
    const attack = chooseMove({ level, seed, knowledge, habits: [] });
    judged.push(judgeAttack(knowledge, preciseOddsOf(rules, knowledge.observations), attack));
    return attack;
  });
  return {
    score: trialScore(rules, shotsIn(moves)),
    steps: judged.map((each, move) => ({
      ...each,
      struck: moves[move]?.answers.filter(isShot) ?? [],
    })),
  };
}

/** A Markdown table, a row at a time. */
export function printScores(rules: Rules, games: number, seed: number): void {
  console.log(`${games} games a level, from seed ${seed}. Means ± standard errors.\n`);
  printHead(
    'Level',
    isArmed(rules) ? 'Turns' : 'Shots',
    'Accuracy (%)',
    'Its SD by game',
    'Luck (hits)',
  );
  for (const level of LEVELS) {
    const hunts = Array.from({ length: games }, (_, game) => {
      if (process.stderr.isTTY) process.stderr.write(`${level} ${game + 1}/${games}\r`);
      return huntBy(level, rules, seed + game);
    });
    const lengths = hunts.map(({ score }) => score);
    const accuracies = hunts.map(({ steps }) => 100 * (accuracyOf(steps) ?? NaN));
    printRow(
      levelName(level),
      formatMean(lengths, 1),
      formatMean(accuracies, 1),
      deviationOf(accuracies).toFixed(1),
      formatMean(
        hunts.map(({ steps }) => luckOf(steps)),
        2,
      ),
    );
  }
}
