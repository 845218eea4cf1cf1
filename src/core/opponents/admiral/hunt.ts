import { hittingSetOf } from '../../analysis/hitting-set';
import { LayoutCounts } from '../../analysis/odds/layout-counts';
import type { ShipOptions } from '../../analysis/odds/position';
import { offset, type Cell } from '../../rules/grid';
import { totalLength } from '../../rules/rules';
import { cellsSettledBy, type Observation } from '../../rules/shots';
import { linesOf, type Slot } from '../../rules/slots';
import { sumOf } from '../../sums';
import type { Belief } from './belief';
import { HUNT_WEIGHTS, PATTERN_STEPS, stageOf } from './hunt-weights';

/** A ship that may not have been hit yet: where it would be, and how many such slots cross each cell. */
interface UnfoundShip {
  readonly length: number;
  readonly slots: readonly Slot[];
  readonly coverage: Float64Array;
}

/**
 * The likeliest cell is not always the best: most games end in a hunt for the shortest ship, and
 * every miss can shorten that hunt or be wasted. This log-linear model gives a factor on a cell's
 * chance to allow for that.
 */
export function huntValue(
  { position, chances, unlikelyCells }: Belief,
  observations: readonly Observation[],
): (cell: Cell) => number {
  const { size, afloat, sunk, hits } = position;
  const searched = new Set([...observations.flatMap(cellsSettledBy), ...unlikelyCells]);
  const searchedLines = linesOf(size, [...searched]);
  const unfound = afloat
    .map((ship) => unfoundShip(size, ship, searchedLines))
    .filter(({ slots }) => slots.length > 0);
  const shortest = unfound.at(-1);
  const isDamaged = hits.length > totalLength(sunk);
  // No pattern finds a one-cell ship, and the last ship needs no finding once it is hit.
  if (!shortest || shortest.length === 1 || (isDamaged && afloat.length === 1)) return () => 1;

  const weights = HUNT_WEIGHTS[stageOf(shortest.length, unfound.length, isDamaged)];
  const hittingSet = hittingSetOf(size, shortest.length, shortest.slots);
  const neighbourAdvantage = neighbourAdvantageOf(shortest);
  const shareOf = (length: number, cell: Cell): number =>
    sumOf(unfound, (ship) =>
      ship.length === length ? ship.coverage[cell]! / ship.slots.length : 0,
    ) / chances[cell]!;
  return (cell) =>
    Math.exp(
      weights.hittingSet * hittingSet[cell]! +
        weights.neighbourAdvantage * neighbourAdvantage[cell]! +
        (weights.coverage * shortest.coverage[cell]!) / (2 * shortest.length) +
        weights.twos * Math.min(1, shareOf(2, cell)) +
        weights.threes * Math.min(1.5, shareOf(3, cell)) +
        sumOf(
          PATTERN_STEPS,
          (step, index) => weights.pattern[index]! * searchedAtStep(size, cell, step, searched),
        ),
    );
}

function unfoundShip(size: number, ship: ShipOptions, searchedLines: Int32Array): UnfoundShip {
  const slots = ship.slots.filter(({ line, bits }) => !(searchedLines[line]! & bits));
  const counts = new LayoutCounts(size);
  for (const slot of slots) counts.addCoverage(slot, 1);
  return { length: ship.length, slots, coverage: counts.covering };
}

/** Above 0 where a cell's slots would be better crossed at another of their cells. */
function neighbourAdvantageOf({ slots, coverage }: UnfoundShip): Float64Array {
  const neighbourAdvantage = new Float64Array(coverage.length);
  for (const { cells } of slots)
    for (const cell of cells) {
      let rival = 0;
      for (const other of cells) if (other !== cell) rival = Math.max(rival, coverage[other]!);
      neighbourAdvantage[cell]! += (rival / coverage[cell]! - 1) / coverage[cell]!;
    }
  return neighbourAdvantage;
}

/** How many cells have been searched that lie one such step away, in any direction. */
function searchedAtStep(
  size: number,
  cell: Cell,
  [short, long]: readonly [number, number],
  searched: ReadonlySet<Cell>,
): number {
  const isSearched = (down: number, right: number): number =>
    searched.has(offset(size, cell, down, right) ?? -1) ? 1 : 0;
  const inQuarterTurns = (a: number, b: number): number =>
    isSearched(a, b) + isSearched(b, -a) + isSearched(-a, -b) + isSearched(-b, a);
  const isOwnMirror = short === 0 || short === long;
  return inQuarterTurns(short, long) + (isOwnMirror ? 0 : inQuarterTurns(long, short));
}
