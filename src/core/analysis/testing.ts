import { allPlacements, marginOf } from '../rules/grid';
import { createShip, type Ship } from '../rules/placement';
import type { Rules } from '../rules/rules';

/** By brute force, so only for small boards. */
export function everyFleet({ size, fleet, touching, islands = [] }: Rules): Ship[][] {
  let fleets: Ship[][] = [[]];
  for (const shipClass of fleet) {
    const ships = allPlacements(size, shipClass.length).map((at) =>
      createShip(size, shipClass, at),
    );
    fleets = fleets.flatMap((placed) => {
      const cells = placed.flatMap((ship) => ship.cells);
      const blocked = new Set([...islands, ...cells, ...(touching ? [] : marginOf(size, cells))]);
      return ships
        .filter((ship) => !ship.cells.some((cell) => blocked.has(cell)))
        .map((ship) => [...placed, ship]);
    });
  }
  return fleets;
}

export const worstError = (got: readonly number[], wanted: readonly number[]): number =>
  Math.max(...wanted.map((chance, cell) => Math.abs(chance - got[cell]!)));
