import { gradeOf, type Assessment, type Grade } from '../../../core/analysis/grading';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { chanceText } from '../../../locales/format';

export const GRADE_NAMES: Record<Grade, string> = {
  best: 'Best',
  good: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

export function isBad(assessment: Assessment): boolean {
  const grade = gradeOf(assessment);
  return grade !== null && grade !== 'best' && grade !== 'good';
}

/** A plain sentence or two on the choice of `cell`. */
export function verdict(rules: Rules, cell: Cell, assessment: Assessment): string {
  const { chance, rival } = assessment;
  const name = cellName(rules, cell);
  if (!rival && chance < 1) return `Every cell was as likely as ${name}, so this was pure chance.`;
  const had = (where: string, odds: number): string => {
    const text = chanceText(odds);
    if (text === '100%') return `${where} was a certain hit.`;
    if (!/^\d/.test(text)) return `${where} had a chance of ${text}.`;
    return `${where} had ${/^(8|11%|18%)/.test(text) ? 'an' : 'a'} ${text} chance.`;
  };
  const chosen = chance === 0 ? `No ship could fit at ${name}.` : had(name, chance);
  if (!rival || gradeOf(assessment) === 'best') return chosen;
  return `${chosen} ${had(cellName(rules, rival.cell), rival.chance)}`;
}
