import { gradeOf, type Assessment } from '../../../core/analysis/grading';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import { targetShip } from '../../../core/rules/objective';
import type { Rules } from '../../../core/rules/rules';
import { chanceText, isCertain, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';

function chanceSentence(cell: string, chance: number, ship?: string): string {
  if (chance === 0)
    return ship === undefined
      ? translate('verdict.impossible', { cell })
      : translate('verdict.impossible-target', { cell, ship });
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
  const ship = targetShip(rules.objective);
  return sentences(
    chanceSentence(name, chance, ship),
    rival &&
      gradeOf(assessment) !== 'best' &&
      chanceSentence(cellName(rules, rival.cell), rival.chance),
    ship !== undefined && translate('verdict.for-target', { ship }),
  );
}
