import { allPlacements, cellsOf, marginOf, type Cell, type Placement } from '../../engine/grid';
import type { Rules } from '../../engine/rules';

/** A place for a ship, with the cells that it denies to the others. */
export interface Berth {
  readonly placement: Placement;
  readonly cells: readonly Cell[];
  readonly denied: readonly Cell[];
}

/** Every place where the fleet's ships could lie. A berth is known by its index in `berths`. */
export interface Waters {
  readonly berths: readonly Berth[];
  /** For each ship of the fleet, its berths. Ships of one length share them. */
  readonly choices: readonly (readonly number[])[];
  /** For each cell, the berths that cover it. */
  readonly through: readonly (readonly number[])[];
}

export function watersOf({ size, fleet, touching }: Rules): Waters {
  const berths: Berth[] = [];
  const through = Array.from({ length: size * size }, (): number[] => []);
  const byLength = new Map<number, number[]>();
  for (const { length } of fleet) {
    if (byLength.has(length)) continue;
    const indices = allPlacements(size, length).map((placement) => {
      const cells = cellsOf(size, placement, length);
      const denied = touching ? cells : [...cells, ...marginOf(size, cells)];
      for (const cell of cells) through[cell]!.push(berths.length);
      return berths.push({ placement, cells, denied }) - 1;
    });
    byLength.set(length, indices);
  }
  return { berths, through, choices: fleet.map(({ length }) => byLength.get(length)!) };
}
