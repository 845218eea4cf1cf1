import { DIRECTIONS, type Cell } from '../../rules/grid';
import { linesOf, type Slot } from '../../rules/slots';
import { productOf } from '../../sums';
import { countWithContacts } from './contacts';
import { cachedCount } from './count-cache';
import { LayoutCounts } from './layout-counts';
import { listLayouts } from './list';
import { kindsOf, type Position, type ShipOptions } from './position';
import { countSplit } from './sweep';

/** Of five ships, at least three are parallel, which leaves no more than two to cross them. */
const MOST_AFLOAT = 5;

/** In the units of `workOf`. The hardest Classic position takes 1.7 million. */
const BUDGET = 2_000_000;
const WRECK_BUDGET = 200_000;

/** The work to count round one arrangement of the wrecks. */
const workOf = ({ size, afloat: { length } }: Position): number =>
  2 ** length * (size ** (2 * Math.floor(length / 2)) + 5 * size ** 2);

/**
 * Counts the layouts exactly, by dynamic programming over sets of ships, unless that is out of reach.
 * Parallel ships meet only in one line, so only the few that lie the other way are ever placed.
 */
export function countLayouts(position: Position): LayoutCounts | undefined {
  if (!position.touching || position.afloat.length > MOST_AFLOAT) return undefined;
  const arrangements: Slot[][] = [];
  const wrecksAlone = { ...position, afloat: [], hits: [], contacts: [] };
  const isListed = listLayouts(wrecksAlone, WRECK_BUDGET, (layout) =>
    arrangements.push(position.sunk.map(({ index }) => layout[index]!)),
  );
  if (!isListed || arrangements.length * workOf(position) > BUDGET) return undefined;
  return countWithContacts(position, (term) =>
    cachedCount(term, () => countRoundWrecks(term, arrangements)),
  );
}

function countRoundWrecks(position: Position, arrangements: readonly Slot[][]): LayoutCounts {
  const counts = new LayoutCounts(position.size);
  for (const wrecks of arrangements) {
    const wreckage = wrecks.flatMap(({ cells }) => cells);
    const afloat = countAfloat(position, wreckage);
    for (const wreck of wrecks) afloat.addCoverage(wreck, afloat.layouts);
    counts.addScaled(afloat, productOf(wrecks, position.weightOf));
  }
  return counts;
}

/** Adds up every way to say which ships lie across and which down. */
function countAfloat({ size, afloat, hits, weightOf }: Position, wreckage: Cell[]): LayoutCounts {
  const taken = linesOf(size, wreckage);
  const unexplained = linesOf(size, hits).map((bits, line) => bits & ~taken[line]!);
  const [across, down] = DIRECTIONS.map((way) =>
    afloat.map(({ slots }) =>
      slots.filter(({ direction, line, bits }) => direction === way && !(taken[line]! & bits)),
    ),
  );

  const counts = new LayoutCounts(size);
  for (const { downward, times } of distinctDirections(afloat)) {
    const inRows = across!.filter((_, ship) => !(downward & (1 << ship)));
    const inColumns = down!.filter((_, ship) => downward & (1 << ship));
    if ([...inRows, ...inColumns].some((slots) => slots.length === 0)) continue;
    const split =
      2 * inColumns.length <= afloat.length
        ? { hits: unexplained.subarray(0, size), along: inRows, crossing: inColumns }
        : { hits: unexplained.subarray(size), along: inColumns, crossing: inRows };
    counts.addScaled(countSplit(split, weightOf), times);
  }
  return counts;
}

/**
 * The sets of ships that might lie down, as bits. Ships with the same slots are interchangeable,
 * so one set stands for all those that swap them.
 */
function distinctDirections(
  ships: readonly ShipOptions[],
): Iterable<{ downward: number; times: number }> {
  const kinds = kindsOf(ships);
  const found = new Map<string, { downward: number; times: number }>();
  for (let downward = 0; downward < 1 << ships.length; downward++) {
    const key = kinds
      .filter((_, ship) => downward & (1 << ship))
      .sort()
      .join();
    found.set(key, { downward, times: (found.get(key)?.times ?? 0) + 1 });
  }
  return found.values();
}
