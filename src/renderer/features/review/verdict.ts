import { gradeOf, type Assessment } from '../../../core/analysis/grading';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { chanceText, isCertain, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';

function chanceSentence(cell: string, chance: number): string {
  if (chance === 0) return translate('verdict.impossible', { cell });
  if (isCertain(chance)) return translate('verdict.certain', { cell });
  const percent = Math.round(chance * 100);
  return percent === 0 || percent === 100
    ? translate('verdict.extreme-chance', { cell, chance: chanceText(chance) })
    : translate('verdict.chance', { cell, percent });
}

/** A plain sentence or two on the choice of `cell`. */
export function verdict(rules: Rules, cell: Cell, assessment: Assessment): string {
  const { chance, rival } = assessment;
  const name = cellName(rules, cell);
  if (!rival && !isCertain(chance)) return translate('verdict.pure-chance', { cell: name });
  const chosen = chanceSentence(name, chance);
  if (!rival || gradeOf(assessment) === 'best') return chosen;
  return sentences(chosen, chanceSentence(cellName(rules, rival.cell), rival.chance));
}
