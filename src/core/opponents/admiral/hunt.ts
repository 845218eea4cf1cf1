import { LayoutCounts } from '../../analysis/odds/layout-counts';
import type { ShipOptions } from '../../analysis/odds/position';
import { offset, type Cell } from '../../rules/grid';
import { totalLength } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
import { linesOf, type Slot } from '../../rules/slots';
import { sumOf } from '../../sums';
import type { Belief } from './belief';
import {
  PATTERN_STEPS,
  stageOf,
  type HuntWeights,
  type Stage,
  type StageWeights,
} from './hunt-weights';

/** A ship that may not have been hit yet: where it would be, and how many such slots cross each cell. */
interface UnfoundShip {
  readonly length: number;
  readonly slots: readonly Slot[];
  readonly coverage: Float64Array;
}

/** What each of `StageWeights` multiplies at one cell. `coverage` counts as a share of `maxCoverage`. */
export interface CellFeatures extends StageWeights {
  readonly maxCoverage: number;
}

export interface HuntState {
  readonly stage: Stage;
  readonly featuresOf: (cell: Cell) => CellFeatures;
}

/** As much of a belief as choosing a target needs. */
export type Prospects = Pick<Belief, 'position' | 'chances' | 'unlikelyCells'>;

/**
 * The likeliest cell is not always the best: most games end in a hunt for the shortest ship, and
 * every miss can shorten that hunt or be wasted. Returns a factor on a cell's chance for this.
 */
export function huntValue(
  belief: Prospects,
  shots: readonly Shot[],
  huntWeights: HuntWeights,
): (cell: Cell) => number {
  const hunt = huntStateOf(belief, shots);
  if (!hunt) return () => 1;
  const weights = huntWeights[hunt.stage];
  return (cell) => {
    const { hittingSet, neighbourAdvantage, coverage, maxCoverage, twos, threes, pattern } =
      hunt.featuresOf(cell);
    return Math.exp(
      weights.hittingSet * hittingSet +
        weights.neighbourAdvantage * neighbourAdvantage +
        (weights.coverage * coverage) / maxCoverage +
        weights.twos * twos +
        weights.threes * threes +
        sumOf(pattern, (count, index) => weights.pattern[index]! * count),
    );
  };
}

/** Nothing, if no ship is left that a pattern of shots would help to find. */
export function huntStateOf(
  { position, chances, unlikelyCells }: Prospects,
  shots: readonly Shot[],
): HuntState | undefined {
  const { size, afloat, sunk, hits } = position;
  const searched = new Set([...shots.map(({ cell }) => cell), ...unlikelyCells]);
  const searchedLines = linesOf(size, [...searched]);
  const unfound = afloat
    .map((ship) => unfoundShip(size, ship, searchedLines))
    .filter(({ slots }) => slots.length > 0);
  const shortest = unfound.at(-1);
  // No pattern finds a one-cell ship.
  if (!shortest || shortest.length === 1) return undefined;

  const isDamaged = hits.length > totalLength(sunk);
  if (isDamaged && afloat.length === 1) return undefined;
  const hittingSet = hittingSetOf(shortest);
  const neighbourAdvantage = neighbourAdvantageOf(shortest);
  const shareOf = (length: number, cell: Cell): number =>
    sumOf(unfound, (ship) =>
      ship.length === length ? ship.coverage[cell]! / ship.slots.length : 0,
    ) / chances[cell]!;

  return {
    stage: stageOf(shortest.length, unfound.length, isDamaged),
    featuresOf: (cell) => ({
      hittingSet: hittingSet[cell]!,
      neighbourAdvantage: neighbourAdvantage[cell]!,
      coverage: shortest.coverage[cell]!,
      maxCoverage: 2 * shortest.length,
      twos: Math.min(1, shareOf(2, cell)),
      threes: Math.min(1.5, shareOf(3, cell)),
      pattern: PATTERN_STEPS.map((step) => searchedAtStep(size, cell, step, searched)),
    }),
  };
}

function unfoundShip(size: number, ship: ShipOptions, searchedLines: Int32Array): UnfoundShip {
  const slots = ship.slots.filter(({ line, bits }) => !(searchedLines[line]! & bits));
  const counts = new LayoutCounts(size);
  for (const slot of slots) counts.addCoverage(slot, 1);
  return { length: ship.length, slots, coverage: counts.covering };
}

const ROUNDS = 7;
const DAMPING = 0.3;
const MAX_MEMBERSHIP = 0.97;

/**
 * How surely each cell belongs to a small set that touches every slot. Round by round, a cell
 * joins the net as far as it has slots that the rest of the net lets through.
 */
function hittingSetOf({ length, slots, coverage }: UnfoundShip): Float64Array {
  const price = length === 2 ? 2.5 : 4;
  const hittingSet = new Float64Array(coverage.length).fill(1 / length);
  const escapes = new Float64Array(coverage.length);
  for (let round = 0; round < ROUNDS; round++) {
    escapes.fill(0);
    for (const { cells } of slots) {
      let escape = 1;
      for (const cell of cells) escape *= 1 - hittingSet[cell]!;
      for (const cell of cells) escapes[cell]! += escape;
    }
    for (let cell = 0; cell < hittingSet.length; cell++) {
      const need = (escapes[cell]! / (1 - hittingSet[cell]!)) ** 3;
      const wanted = (MAX_MEMBERSHIP * need) / (need + price);
      hittingSet[cell] = DAMPING * hittingSet[cell]! + (1 - DAMPING) * wanted;
    }
  }
  return hittingSet;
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
