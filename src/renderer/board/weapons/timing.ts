// When a weapon reaches each of its cells. The animator and the drawings both keep to this.
import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';
import type { WeaponUse } from '../../../core/rules/weapons';

/** How many cells off the board a torpedo's nose starts, and how far past the other edge it ends. */
export const TORPEDO_MARGIN = 1.5;

/** Rows down and columns right from where a weapon is aimed. */
export const offsetFrom = (size: number, centre: Cell, cell: Cell): [number, number] => [
  rowOf(size, cell) - rowOf(size, centre),
  columnOf(size, cell) - columnOf(size, centre),
];

/** A share of the weapon's phase. It rises in the order that the cells are answered. */
export function landingShare(size: number, use: WeaponUse, cell: Cell): number {
  const [down, right] = offsetFrom(size, use.cell, cell);
  switch (use.weapon) {
    case 'strike':
      return 0.64 + down * 0.12 + right * 0.02;
    case 'barrage':
      return 0.55 + (down * 3 + right) * 0.075;
    case 'torpedo':
      return (TORPEDO_MARGIN + Math.abs(down + right) + 0.5) / (size + 2 * TORPEDO_MARGIN);
    case 'charges':
      return 0.7 + (down + right) * 0.13;
    case 'sonar':
      return 0.85;
  }
}
