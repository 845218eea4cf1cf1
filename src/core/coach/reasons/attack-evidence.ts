// What a shooter could have seen that made one attack better than another.
import { isSonar, TOLERANCE, weaponOf, type AttackOdds } from '../../analysis/grading';
import type { Odds } from '../../analysis/odds';
import { weaponsInHand } from '../../game/armoury';
import type { Knowledge } from '../../game/view';
import { unexplainedContacts } from '../../rules/shots';
import { usesWeapon, WEAPONS, type WeaponName } from '../../rules/weapons';
import type { AttackEvidence } from './attack-schema';
import { boardFactsOf, hitsFollowedBy, unresolvedBeside } from './board-facts';
import { SHARE_EXPLAINED } from './shot-comparison';

/** A bad attack, beside the one that would have been better. */
interface AttackComparison {
  readonly knowledge: Knowledge;
  readonly odds: Odds & { readonly margin?: number };
  readonly chosen: AttackOdds;
  readonly better: AttackOdds;
}

/** A smaller gap between two figures could be their error, or be lost when they are rounded. */
const leastGap = ({ odds, chosen, better }: AttackComparison): number =>
  0.1 + (odds.margin ?? 0) * (chosen.cells.length + better.cells.length);

/** Whether every ship that carries `weapon` has been hit. */
export const isInDanger = (knowledge: Knowledge, weapon: WeaponName): boolean =>
  weaponsInHand(knowledge).some((held) => held.weapon === weapon && held.danger > 0);

export function uselessWeapon({ odds, chosen }: AttackComparison): AttackEvidence | null {
  if (!usesWeapon(chosen.attack)) return null;
  if (chosen.cells.every((cell) => odds.chances[cell] === 0)) return { code: 'empty-water' };
  const isSure = odds.exact && isSonar(chosen.attack) && chosen.expected > 1 - TOLERANCE;
  return isSure ? { code: 'sure-contact' } : null;
}

function passedDamage({ knowledge, chosen, better }: AttackComparison): AttackEvidence | null {
  const facts = boardFactsOf(knowledge.rules, knowledge.observations);
  if (chosen.cells.some((cell) => unresolvedBeside(facts, cell).length > 0)) return null;
  const hit = better.cells
    .flatMap((cell) => hitsFollowedBy(facts, cell))
    .find((each) => facts.live.has(each));
  return hit === undefined ? null : { code: 'passed-damage', hit };
}

export function passedContact(choice: AttackComparison): AttackEvidence | null {
  const contacts = unexplainedContacts(choice.knowledge.observations);
  const enters = ({ cells }: AttackOdds): boolean =>
    contacts.some((contact) => cells.some((cell) => contact.cells.includes(cell)));
  return enters(choice.better) && !enters(choice.chosen) ? { code: 'passed-contact' } : null;
}

/** Why another aim of the same weapon was better. */
export function aimEvidence(choice: AttackComparison): AttackEvidence {
  const { chosen, better } = choice;
  const cellsShort = 1 - chosen.cells.length / better.cells.length;
  if (isSonar(chosen.attack)) {
    const bias = ({ expected }: AttackOdds): number => Math.abs(expected - 0.5);
    if (bias(chosen) - bias(better) > leastGap(choice)) return { code: 'foregone-answer' };
    return { code: cellsShort >= 1 / 3 ? 'few-cells' : 'other-aim' };
  }
  const gap = better.expected - chosen.expected;
  if (gap <= 0) return { code: cellsShort >= 1 / 3 ? 'few-cells' : 'other-aim' };
  const passed = passedDamage(choice) ?? passedContact(choice);
  if (passed) return passed;
  if (cellsShort >= (SHARE_EXPLAINED * gap) / better.expected) return { code: 'few-cells' };
  return { code: gap > leastGap(choice) && usesWeapon(chosen.attack) ? 'fewer-hits' : 'other-aim' };
}

/** Why another weapon, or none, was the thing to buy. */
export function purchaseEvidence(choice: AttackComparison): AttackEvidence {
  const { knowledge, chosen, better } = choice;
  const [bought, passedOver] = [weaponOf(chosen.attack), weaponOf(better.attack)];
  if (!passedOver) return { code: 'overpaid' };
  if (isInDanger(knowledge, passedOver) && !(bought && isInDanger(knowledge, bought)))
    return { code: 'use-or-lose' };
  if (!bought) return { code: 'unspent', points: knowledge.arsenal!.points };
  if (isSonar(better.attack)) return { code: 'look-first' };
  const atBettersRate = (better.expected * WEAPONS[bought].price) / WEAPONS[passedOver].price;
  const isPoor = !isSonar(chosen.attack) && atBettersRate - chosen.expected > leastGap(choice);
  return { code: isPoor ? 'poor-value' : 'other-weapon' };
}
