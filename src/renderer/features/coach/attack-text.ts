// The words for a move under rules with weapons: its name, its odds, and why it was bad.
import { gradeFor, type AttackAssessment, type AttackOdds } from '../../../core/analysis/grading';
import type { AttackReason } from '../../../core/coach/reasons/attack-schema';
import type { WeaponStep } from '../../../core/coach/steps';
import { cellName } from '../../../core/rules/coordinates';
import type { Rules } from '../../../core/rules/rules';
import { isHit } from '../../../core/rules/shots';
import {
  areaOf,
  isSonar,
  usesWeapon,
  weaponOf,
  WEAPONS,
  type Attack,
} from '../../../core/rules/weapons';
import { chanceText, decimal, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';

/** Such as "Shot at B2" or "Depth charges at E5 across". */
export function attackName(rules: Rules, attack: Attack): string {
  if (!usesWeapon(attack))
    return translate('attack.shot', { cell: cellName(rules, attack.cells[0] ?? 0) });
  const { weapon, direction } = attack;
  const cell = cellName(rules, attack.cell);
  if (WEAPONS[weapon].kind !== 'torpedo') {
    const position = translate('placement.position', { cell, direction: direction ?? 'none' });
    return translate('attack.weapon', { weapon, position });
  }
  const [forwards, back] = direction === 'across' ? ['right', 'left'] : ['down', 'up'];
  const heading = areaOf(rules.size, attack).every((it) => it >= attack.cell) ? forwards : back;
  return translate('attack.torpedo', { weapon, cell, heading });
}

/** A weapon, and what came of it. */
export const weaponResult = (rules: Rules, step: WeaponStep): string =>
  translate('attack.result', {
    attack: attackName(rules, step),
    found: step.scan?.answer ?? 'hits',
    hits: step.struck.filter(isHit).length,
  });

/** Whether it can hit more than once, so that its figure is an average and not a chance. */
export const scoresHits = (attack: Attack): boolean =>
  usesWeapon(attack) && WEAPONS[attack.weapon].kind === 'pattern';

function oddsText(rules: Rules, { attack, expected }: AttackOdds): string {
  const name = attackName(rules, attack);
  if (scoresHits(attack))
    return translate('attack.hits', { attack: name, hits: decimal(expected) });
  const values = { attack: name, chance: chanceText(expected) };
  return translate(isSonar(attack) ? 'attack.contact-chance' : 'attack.hit-chance', values);
}

/** The odds of the attack chosen, and of the better one. */
export const attackVerdict = (rules: Rules, { chosen, better }: AttackAssessment): string =>
  sentences(oddsText(rules, chosen), better && oddsText(rules, better));

/** The two grades that make up a move's own, where there were two choices to make. */
export function partGrades(assessment: AttackAssessment): string | null {
  const [aim, purchase] = [gradeFor(assessment.aim), gradeFor(assessment.purchase)];
  if (!aim || !purchase) return null;
  return translate('attack.grades', {
    aim: translate(`grade.${aim}`),
    purchase: translate(`grade.${purchase}`),
  });
}

export function attackReasonText(
  rules: Rules,
  reason: AttackReason,
  you: boolean,
): [headline: string, evidence: string] {
  const { code, chosen, better } = reason;
  // A sentence names only the weapons that its reason has.
  const [bought, passedOver] = [weaponOf(chosen.attack), weaponOf(better.attack)];
  const [weapon, otherWeapon] = [bought ?? passedOver ?? 'sonar', passedOver ?? 'sonar'];
  const cells = { here: chosen.cells.length, there: better.cells.length };
  switch (code) {
    case 'empty-water':
      return [translate('why.ruled-out.headline'), translate('why.empty-water')];
    case 'passed-damage':
      return [
        translate('why.damaged-ship.headline', { you }),
        translate('why.passed-damage', { hit: cellName(rules, reason.hit) }),
      ];
    case 'could-wait':
      return [
        translate('why.could-wait.headline'),
        translate('why.could-wait', { hit: cellName(rules, reason.hit) }),
      ];
    case 'sure-contact':
    case 'passed-contact':
    case 'fewer-hits':
    case 'foregone-answer':
      return [translate(`why.${code}.headline`), translate(`why.${code}`)];
    case 'other-aim':
    case 'other-weapon':
      return [translate(`why.${code}.headline`), translate('why.other-move')];
    case 'unspent': {
      const values = { points: reason.points, otherWeapon, price: WEAPONS[otherWeapon].price };
      return [translate('why.unspent.headline'), translate('why.unspent', values)];
    }
    case 'poor-value':
      return [
        translate('why.other-weapon.headline'),
        translate('why.poor-value', { weapon, otherWeapon }),
      ];
    default: {
      const values = { ...cells, otherWeapon, price: WEAPONS[weapon].price };
      return [translate(`why.${code}.headline`), translate(`why.${code}`, values)];
    }
  }
}
