export type Vector = readonly number[];

export const dot = (a: Vector, b: Vector): number =>
  a.reduce((sum, value, index) => sum + value * b[index]!, 0);

/** Ridge regression that keeps only its normal equations. */
export class Regression {
  readonly #rows: Float64Array[] = [];

  add(inputs: Vector, output: number): void {
    for (const [index, input] of inputs.entries()) {
      const row = (this.#rows[index] ??= new Float64Array(inputs.length + 1));
      for (let other = 0; other < inputs.length; other++) row[other]! += input * inputs[other]!;
      row[inputs.length]! += input * output;
    }
  }

  /** A coefficient for each input, or none if nothing was added. `ridge` must be above 0. */
  solve(ridge: number): number[] {
    const rows = this.#rows.map((row, index) => row.with(index, row[index]! + ridge));
    for (const [index, pivot] of rows.entries())
      for (const row of rows) {
        if (row === pivot) continue;
        const times = row[index]! / pivot[index]!;
        for (let column = index; column < row.length; column++)
          row[column]! -= times * pivot[column]!;
      }
    return rows.map((row, index) => row.at(-1)! / row[index]!);
  }
}
