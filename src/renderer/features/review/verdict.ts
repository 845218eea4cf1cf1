import { gradeOf, type Assessment } from '../../../core/analysis/grading';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { chanceText, isWhole, sentences } from '../../../locales/format';
import { say } from '../../../locales/say';

function chanceSentence(cell: string, chance: number): string {
  if (chance === 0) return say('verdict.impossible', { cell });
  if (isWhole(chance)) return say('verdict.certain', { cell });
  const percent = Math.round(chance * 100);
  return percent === 0 || percent === 100
    ? say('verdict.extreme-chance', { cell, chance: chanceText(chance) })
    : say('verdict.chance', { cell, percent });
}

/** A plain sentence or two on the choice of `cell`. */
export function verdict(rules: Rules, cell: Cell, assessment: Assessment): string {
  const { chance, rival } = assessment;
  const name = cellName(rules, cell);
  if (!rival && !isWhole(chance)) return say('verdict.pure-chance', { cell: name });
  const chosen = chanceSentence(name, chance);
  if (!rival || gradeOf(assessment) === 'best') return chosen;
  return sentences(chosen, chanceSentence(cellName(rules, rival.cell), rival.chance));
}
