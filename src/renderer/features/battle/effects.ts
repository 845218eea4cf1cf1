// What can play on a board, and which of it a shot sets off.
import { rulesOfShooter, type FiredShot, type Side } from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import type { Cell } from '../../../core/rules/grid';
import { shipsOf, type Ship } from '../../../core/rules/placement';
import { findWrecks } from '../../../core/rules/shots';
import type { WeaponUse } from '../../../core/rules/weapons';
import type { LossEntry } from './log/entries';

/** A weapon on its way. It knows no answers, so it can give none away. */
interface WeaponRun {
  readonly use: WeaponUse;
  /** The open cells under it. */
  readonly cells: readonly Cell[];
  /** 1 at first, less as it nears the last ship, and 0 once something has stopped it. */
  rate: number;
  /** How many of its milliseconds had played when it took that rate. */
  played: number;
}

/** Something that plays once on the board that `by` fires at. */
export type Effect = { readonly by: Side; readonly cell: Cell } & (
  | { readonly kind: 'shell' | 'last-shell' | 'splash' | 'burst' | 'whirlpool' }
  | { readonly kind: 'spotlight' | 'flash' }
  | { readonly kind: 'sinking'; readonly ship: Ship }
  | { readonly kind: 'weapon'; readonly run: WeaponRun }
  | { readonly kind: 'echo'; readonly contact: boolean; readonly cells: readonly Cell[] }
  | { readonly kind: 'loss'; readonly entries: readonly LossEntry[] }
);

/** The hulls that a shot lets the player see go down. `earlier` are the shots at the same board. */
export function sinkingEffects(
  view: View,
  earlier: readonly FiredShot[],
  shot: FiredShot,
): Effect[] {
  if (shot.answer !== 'sunk') return [];
  const { by, cell } = shot;
  const rules = rulesOfShooter(view.rules, by);
  const isStruck = (ship: Ship): boolean => ship.cells.includes(cell);
  const drawn = findWrecks(rules, earlier).map((wreck) => wreck.cell);
  const ships =
    by === view.side
      ? findWrecks(rules, [...earlier, shot]).filter((wreck) => !drawn.includes(wreck.cell))
      : shipsOf(rules, view.layout).filter(isStruck);
  const effects = ships.map((ship): Effect => ({ kind: 'sinking', by, cell, ship }));
  return ships.some(isStruck) ? effects : [...effects, { kind: 'whirlpool', by, cell }];
}
