import { gradeOf, type Assessment } from '../../../core/analysis/grading';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { chanceText } from '../../../locales/format';
import { say } from '../../../locales/say';

/** Short of 1 by no more than rounding. */
const CERTAIN = 1 - 1e-9;

export function isBad(assessment: Assessment): boolean {
  const grade = gradeOf(assessment);
  return grade !== null && grade !== 'best' && grade !== 'good';
}

function chanceSentence(cell: string, chance: number): string {
  if (chance === 0) return say('verdict.impossible', { cell });
  if (chance >= CERTAIN) return say('verdict.certain', { cell });
  const percent = Math.round(chance * 100);
  return percent === 0 || percent === 100
    ? say('verdict.extreme-chance', { cell, chance: chanceText(chance) })
    : say('verdict.chance', { cell, percent });
}

/** A plain sentence or two on the choice of `cell`. */
export function verdict(rules: Rules, cell: Cell, assessment: Assessment): string {
  const { chance, rival } = assessment;
  const name = cellName(rules, cell);
  if (!rival && chance < 1) return say('verdict.pure-chance', { cell: name });
  const chosen = chanceSentence(name, chance);
  if (!rival || gradeOf(assessment) === 'best') return chosen;
  return `${chosen} ${chanceSentence(cellName(rules, rival.cell), rival.chance)}`;
}
