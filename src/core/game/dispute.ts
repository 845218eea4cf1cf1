import type { Cell } from '../rules/grid';
import type { Shot } from '../rules/shots';

/** What a friend's app did wrong. A disputed game is neither won nor lost. */
export type Dispute =
  /** Found at the end, from the fleet that it showed. `truth` is what that fleet answers. */
  | { readonly kind: 'false-answer'; readonly said: Shot; readonly truth: Shot }
  | { readonly kind: 'other-fleet' | 'illegal-fleet' }
  /** Found during the game, which stops there. */
  | { readonly kind: 'impossible-answer'; readonly cell: Cell }
  | { readonly kind: 'illegal-move' };

/** Why else a game with a friend cannot go on: they deleted it, or dispute it, or hold another record of it. */
export const STOP_REASONS = ['deleted', 'records-differ', 'disputed'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** Why the player's resignation may not be the result: the friend resigned too, or the player's last shot had won. */
export const RULINGS = ['both-resigned', 'shot-won'] as const;
export type Ruling = (typeof RULINGS)[number];
