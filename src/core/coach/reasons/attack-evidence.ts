// What a shooter could have seen that made one attack better than another.
import { TOLERANCE, type AttackOdds } from '../../analysis/grading';
import type { Odds } from '../../analysis/odds';
import { weaponsInHand } from '../../game/armoury';
import type { Knowledge } from '../../game/view';
import type { Cell } from '../../rules/grid';
import { unexplainedContacts } from '../../rules/shots';
import { isSonar, usesWeapon, weaponOf, WEAPONS, type WeaponName } from '../../rules/weapons';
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

/** A hit on a ship afloat that `near` follows up, if `far` is next to no such hit. */
function hitFollowedOnlyBy(
  { rules, observations }: Knowledge,
  near: AttackOdds,
  far: AttackOdds,
): Cell | undefined {
  const facts = boardFactsOf(rules, observations);
  if (far.cells.some((cell) => unresolvedBeside(facts, cell).length > 0)) return undefined;
  return near.cells
    .flatMap((cell) => hitsFollowedBy(facts, cell))
    .find((hit) => facts.live.has(hit));
}

/** Whether only the better attack goes inside a contact that no hit explains. */
export function passesContact(choice: AttackComparison): boolean {
  const contacts = unexplainedContacts(choice.knowledge.observations);
  const enters = ({ cells }: AttackOdds): boolean =>
    contacts.some((contact) => cells.some((cell) => contact.cells.includes(cell)));
  return enters(choice.better) && !enters(choice.chosen);
}

/** Why another aim of the same weapon was better. */
export function aimEvidence(choice: AttackComparison): AttackEvidence {
  const { knowledge, chosen, better } = choice;
  const cellsShort = 1 - chosen.cells.length / better.cells.length;
  if (isSonar(chosen.attack)) {
    const bias = ({ expected }: AttackOdds): number => Math.abs(expected - 0.5);
    if (bias(chosen) - bias(better) > leastGap(choice)) return { code: 'foregone-answer' };
    return { code: cellsShort >= 1 / 3 ? 'few-cells' : 'other-aim' };
  }
  const gap = better.expected - chosen.expected;
  if (gap <= 0) {
    const hit = hitFollowedOnlyBy(knowledge, chosen, better);
    const couldWait = hit !== undefined && usesWeapon(chosen.attack);
    return couldWait ? { code: 'could-wait', hit } : { code: 'other-aim' };
  }
  const hit = hitFollowedOnlyBy(knowledge, better, chosen);
  if (hit !== undefined) return { code: 'passed-damage', hit };
  if (passesContact(choice)) return { code: 'passed-contact' };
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
