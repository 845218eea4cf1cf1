import type { Cell } from '../rules/grid';
import type { Scan, Shot } from '../rules/shots';
import type { WeaponName } from '../rules/weapons';

/** The refusals that say why a weapon could not be used. */
export const WEAPON_FAULTS = [
  'no-such-weapon',
  'weapon-sunk',
  'too-few-points',
  'covers-nothing',
] as const;
type WeaponFault = (typeof WEAPON_FAULTS)[number];

/**
 * What a friend's app did wrong. A disputed game is neither won nor lost. A scan is named by the cell
 * that the sonar was aimed at.
 */
export type Dispute =
  /** Found at the end, from the fleet that it showed. `truth` is what that fleet answers. */
  | { readonly kind: 'false-answer'; readonly said: Shot; readonly truth: Shot }
  | { readonly kind: 'false-scan'; readonly cell: Cell; readonly said: Scan['answer'] }
  | { readonly kind: 'other-fleet' | 'illegal-fleet' }
  /** Found during the game, which stops there. */
  | { readonly kind: 'impossible-answer' | 'impossible-scan'; readonly cell: Cell }
  | { readonly kind: 'wrong-cells'; readonly weapon: WeaponName }
  | { readonly kind: 'illegal-weapon'; readonly weapon: WeaponName; readonly reason: WeaponFault }
  | { readonly kind: 'illegal-move' };

/** Why else a game with a friend cannot go on: they deleted it, or dispute it, or hold another record of it. */
export const STOP_REASONS = ['deleted', 'records-differ', 'disputed'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** Why the player's resignation may not be the result: the friend resigned too, or the player's last shot had won. */
export const RULINGS = ['both-resigned', 'shot-won'] as const;
export type Ruling = (typeof RULINGS)[number];
