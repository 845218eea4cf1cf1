/** A neural network with one hidden layer. Each row is one unit's weights, and then its bias. */
export interface Network {
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly (readonly number[])[];
}

/** The sum of `values` times the `weights` from `first` on. */
export function dot(values: readonly number[], weights: readonly number[], first = 0): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++)
    sum += values[index]! * weights[first + index]!;
  return sum;
}

const layer = (rows: Network['hidden'], inputs: readonly number[]): number[] =>
  rows.map((row) => dot(inputs, row) + row[inputs.length]!);

/** Softsign units, which are bounded, so that strange rules cannot give wild outputs. */
export function runNetwork(
  { hidden, output }: Network,
  inputs: readonly number[],
): { units: number[]; outputs: number[] } {
  const units = layer(hidden, inputs).map((sum) => sum / (1 + Math.abs(sum)));
  return { units, outputs: layer(output, units) };
}
