// How a cell that a player points at becomes an attack.
import { laneEnds, type Cell, type Direction } from './grid';
import { WEAPONS, type WeaponName, type WeaponUse } from './weapons';

export type WeaponOrShot = WeaponName | 'shot';

/** What a player has chosen to fire, and which way it lies if it can be turned. */
export interface Choice {
  readonly weapon: WeaponOrShot;
  readonly direction: Direction;
}

export const PLAIN_SHOT: Choice = { weapon: 'shot', direction: 'across' };

export const canTurn = (weapon: WeaponOrShot): boolean =>
  weapon !== 'shot' && WEAPONS[weapon].rotates;

/** A torpedo runs through `cell` from the nearer end. Any other weapon is centred on it. */
export function aimAt(
  size: number,
  weapon: WeaponName,
  cell: Cell,
  direction: Direction,
): WeaponUse {
  const { kind, rotates } = WEAPONS[weapon];
  if (kind !== 'torpedo') return { weapon, cell, ...(rotates && { direction }) };
  const [first, last] = laneEnds(size, cell, direction);
  return { weapon, cell: cell - first <= last - cell ? first : last, direction };
}
