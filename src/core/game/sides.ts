import type { Shot } from '../rules/shots';

export type Side = 0 | 1;

/** The sides in a game against the computer. */
export const PLAYER = 0;
export const COMPUTER = 1;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** The computer's levels, weakest first. */
export const LEVELS = ['cadet', 'lieutenant', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Record<Level, string> = {
  cadet: 'Cadet',
  lieutenant: 'Lieutenant',
  captain: 'Captain',
  admiral: 'Admiral',
};

export interface Human {
  readonly kind: 'human';
  readonly name: string;
}

export type Player = Human | { readonly kind: 'computer'; readonly level: Level };

/** A shot in a game's record: who fired it, and the number of the move that it was part of. */
export type FiredShot = Shot & { readonly by: Side; readonly move: number };

export const firedBy = (shots: readonly FiredShot[], side: Side): FiredShot[] =>
  shots.filter(({ by }) => by === side);

export interface Outcome {
  readonly winner: Side;
  readonly resigned: boolean;
}
