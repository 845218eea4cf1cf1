import { sumOf, totalOf } from '../../sums';

/** A mean, with its standard error. */
export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** From four values or more. Few say little of their own spread, so the error is that of Student's t. */
export function estimateOf(values: readonly number[]): Estimate {
  const { length } = values;
  const mean = totalOf(values) / length;
  const variance = sumOf(values, (value) => (value - mean) ** 2) / (length - 1);
  return { mean, error: Math.sqrt(((variance / length) * (length - 1)) / (length - 3)) };
}

/** Whether the first is lower by more than so many standard errors of the difference. */
export const isSurelyBelow = (low: Estimate, high: Estimate, errors = 2): boolean =>
  high.mean - low.mean > errors * Math.hypot(low.error, high.error);
