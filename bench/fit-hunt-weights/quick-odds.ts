import { positionAfter } from '../../src/core/analysis/odds/position';
import type { Prospects } from '../../src/core/opponents/admiral/hunt';
import type { Cell } from '../../src/core/rules/grid';
import { CLASSIC } from '../../src/core/rules/rules';
import type { Shot } from '../../src/core/rules/shots';
import { linesOf } from '../../src/core/rules/slots';

/** How much likelier one more hit is to be the same ship's than another's. */
const SAME_SHIP = 25;

/**
 * A stand-in for the exact odds, which are too slow to learn from. It takes each ship alone, and
 * is told where the sunk ones lay.
 */
export function quickOdds(shots: readonly Shot[], wreckage: readonly Cell[]): Prospects {
  const position = positionAfter(CLASSIC, shots);
  const { size, afloat, hits } = position;
  const wreckLines = linesOf(size, wreckage);
  const hitLines = linesOf(size, hits);
  const hitCells = new Set(hits);

  const ships = afloat.map(({ slots }) => {
    const ifUnhit = new Float64Array(size * size);
    const ifHit = new Float64Array(size * size);
    let unhit = 0;
    let hit = 0;
    for (const { line, bits, cells } of slots) {
      if (!(bits & hitLines[line]!)) {
        unhit++;
        for (const cell of cells) ifUnhit[cell]!++;
      } else if (!(bits & wreckLines[line]!)) {
        const weight = SAME_SHIP ** cells.filter((cell) => hitCells.has(cell)).length;
        hit += weight;
        for (const cell of cells) ifHit[cell]! += weight;
      }
    }
    return { ifUnhit, ifHit, hit, unhit: Math.max(unhit, 1e-6) };
  });

  // Any hit that is not yet explained is put down to just one of the ships.
  const blame = ships.reduce((sum, { hit, unhit }) => sum + hit / unhit, 0) || 1;
  const chances = new Array<number>(size * size).fill(0);
  for (const { ifUnhit, ifHit, hit, unhit } of ships) {
    const isUnhit = 1 - hit / unhit / blame;
    for (let cell = 0; cell < chances.length; cell++) {
      const ofThisShip = (isUnhit * ifUnhit[cell]! + ifHit[cell]! / blame) / unhit;
      chances[cell]! += ofThisShip * (1 - chances[cell]! / 2);
    }
  }
  return { position, chances: chances.map((chance) => Math.min(1, chance)), dismissed: [] };
}
