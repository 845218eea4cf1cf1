import type { Advice } from '../../../core/coach/reasons/advice';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { isSonar } from '../../../core/rules/weapons';
import { chanceText, decimal, list, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { attackName, scoresHits } from '../coach/attack-text';

type AdviceText = [where: string, why: string];

function shotText(rules: Rules, { cells, reason, odds }: Advice): AdviceText {
  const named = (some: readonly Cell[]): string =>
    list(
      some.map((each) => cellName(rules, each)),
      { type: 'conjunction' },
    );
  if (!reason) return [translate('hint.anywhere'), translate('hint.equal')];
  const where = translate('hint.try', { cells: named(cells) });
  const cell = named(cells.slice(0, 1));
  switch (reason.code) {
    case 'line':
      return [where, translate('hint.line', { cell, hits: named(reason.hits) })];
    case 'afloat':
    case 'maybe-afloat':
      return [where, translate(`hint.${reason.code}`, { cell, hit: named([reason.hit]) })];
    case 'target':
      return [where, translate('hint.target', { cell, ship: reason.ship, exact: odds.exact })];
    case 'room-for-ship':
      return [where, translate('hint.room-for-ship', { cell, length: reason.length })];
    default:
      return [where, translate(`hint.${reason.code}`, { cell })];
  }
}

function yieldText({ use, cells, expected }: NonNullable<Advice['weapon']>): string {
  if (isSonar(use)) return translate('hint.sonar', { count: cells.length });
  return scoresHits(use)
    ? translate('hint.weapon-hits', { hits: decimal(expected) })
    : translate('hint.torpedo', { chance: chanceText(expected) });
}

/** What to fire where, and why. */
export function adviceText(rules: Rules, advice: Advice): AdviceText {
  const { weapon, save } = advice;
  if (weapon)
    return [
      translate('hint.try-weapon', { attack: attackName(rules, weapon.use) }),
      sentences(yieldText(weapon), weapon.inDanger && translate('hint.use-or-lose')),
    ];
  const [where, why] = shotText(rules, advice);
  return [sentences(save && translate('hint.save'), where), why];
}
