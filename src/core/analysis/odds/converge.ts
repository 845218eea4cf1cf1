import { LayoutCounts } from './layout-counts';

/** An estimate is taken to lie within this many standard errors of the truth. */
const ERRORS_IN_MARGIN = 5;

/** The margin that an estimate aims for: one point. */
const WANTED_MARGIN = 0.01;

/** Fewer batches than this say too little about their own error. */
const LEAST_BATCHES = 16;

/**
 * Averages independent estimates until their spread puts every cell within the wanted margin, or
 * `mostBatches` have been taken. Gives the margin that was reached.
 */
export function converge(
  size: number,
  mostBatches: number,
  nextBatch: () => LayoutCounts,
): { counts: LayoutCounts; margin: number } {
  const sum = new LayoutCounts(size);
  const squares = new Float64Array(size * size);
  const products = new Float64Array(size * size);
  let layoutSquares = 0;
  let batches = 0;
  let margin = 1;

  while (batches < mostBatches && (batches < LEAST_BATCHES || margin > WANTED_MARGIN)) {
    const batch = nextBatch();
    sum.addScaled(batch, 1);
    layoutSquares += batch.layouts ** 2;
    batches++;
    if (sum.layouts === 0) continue;
    // The variance of a ratio: of each batch's covering, less what its layouts would predict.
    let worst = 0;
    for (let cell = 0; cell < squares.length; cell++) {
      const chance = sum.covering[cell]! / sum.layouts;
      const square = (squares[cell]! += batch.covering[cell]! ** 2);
      const product = (products[cell]! += batch.covering[cell]! * batch.layouts);
      worst = Math.max(worst, square - 2 * chance * product + chance ** 2 * layoutSquares);
    }
    // Where a few batches outweigh the rest, only those few count.
    const worth = sum.layouts ** 2 / layoutSquares;
    const error = Math.sqrt((worst * worth) / (worth - 1)) / sum.layouts;
    margin = worth < 2 ? 1 : Math.min(1, ERRORS_IN_MARGIN * error);
  }

  const counts = new LayoutCounts(size);
  counts.addScaled(sum, 1 / batches);
  return { counts, margin };
}
