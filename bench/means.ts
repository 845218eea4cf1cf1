const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** The standard deviation of a sample of two or more. */
export function deviationOf(values: readonly number[]): number {
  const mean = meanOf(values);
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return Math.sqrt(squares / (values.length - 1));
}

/** The mean ± its standard error. */
export function formatMean(values: readonly number[], digits: number): string {
  const error = deviationOf(values) / Math.sqrt(values.length);
  return `${meanOf(values).toFixed(digits)} ± ${error.toFixed(digits)}`;
}
