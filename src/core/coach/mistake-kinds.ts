import { isOfAttack, type Graded } from '../analysis/grading';
import { usesWeapon } from '../rules/weapons';
import type { AttackReason } from './reasons/attack-schema';
import type { Reason } from './reasons/schema';

export type FaultCode = (Reason | AttackReason)['code'];

const WEAPON_KINDS = ['hoarding', 'aiming', 'buying'] as const;

/** What a player can work on, in the order that a beginner should. */
export const MISTAKE_KINDS = [
  'unfinished',
  'direction',
  'no-room',
  'spacing',
  'cramped',
  ...WEAPON_KINDS,
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export const concernsWeapons = (kind: MistakeKind): boolean =>
  WEAPON_KINDS.some((it) => it === kind);

const KINDS: Record<FaultCode, MistakeKind | null> = {
  'damaged-ship': 'unfinished',
  'open-end': 'unfinished',
  tangle: 'unfinished',
  'short-salvo': 'unfinished',
  'within-reach': 'unfinished',
  'off-line': 'direction',
  'wrong-side': 'direction',
  'tight-fit': 'direction',
  'weaker-lead': 'direction',
  touching: 'no-room',
  'no-room': 'no-room',
  'ruled-out': 'no-room',
  'beside-miss': 'spacing',
  edge: 'cramped',
  cramped: 'cramped',
  'boats-only': 'cramped',
  'cornered-ship': 'cramped',
  'keeping-apart': 'cramped',
  likelier: null,
  'empty-water': 'aiming',
  'sure-contact': 'aiming',
  'passed-damage': 'aiming',
  'could-wait': 'aiming',
  'passed-contact': 'aiming',
  'few-cells': 'aiming',
  'fewer-hits': 'aiming',
  'foregone-answer': 'aiming',
  'other-aim': 'aiming',
  unspent: 'hoarding',
  'use-or-lose': 'hoarding',
  overpaid: 'buying',
  'poor-value': 'buying',
  'look-first': 'buying',
  'other-weapon': 'buying',
};

/** None for a shot of which we can say only that another was likelier. */
export const kindOf = ({ code }: { readonly code: FaultCode }): MistakeKind | null => KINDS[code];

/** A bad shot where no ship could be is of the kind `no-room` too, whatever its reason. */
export function isOfKind(
  judgement: Graded & { readonly reason?: Reason | AttackReason | undefined },
  kind: MistakeKind,
): boolean {
  if (!judgement.reason) return false;
  const chance = isOfAttack(judgement) ? judgement.chosen.expected : judgement.chance;
  const isShot = !isOfAttack(judgement) || !usesWeapon(judgement.chosen.attack);
  return kindOf(judgement.reason) === kind || (kind === 'no-room' && isShot && chance === 0);
}
