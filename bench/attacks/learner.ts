// Backpropagation, Adam and Polyak averaging, for the core's small network.

type Rows = number[][];
interface Layers {
  readonly hidden: Rows;
  readonly output: Rows;
}

const [MOMENTUM, MEMORY, DECAY] = [0.9, 0.998, 0.01];
/** The average is mostly of this last share of the steps. */
const AVERAGED = 0.2;

/** Adds `times` the values to a row, and `times` to the bias that follows them. */
function addTo(row: number[], values: readonly number[], times: number): void {
  for (let index = 0; index < values.length; index++) row[index]! += times * values[index]!;
  row[values.length]! += times;
}

export class Learner {
  /** Far less noisy than the latest weights. */
  readonly average: Layers;
  /** The hidden units' rows, and then the outputs'. */
  readonly #weights: Rows;
  readonly #gradients: Rows;
  readonly #means: Rows;
  readonly #squares: Rows;
  #steps = 0;

  constructor(readonly network: Layers) {
    this.average = structuredClone(network);
    this.#weights = [...network.hidden, ...network.output];
    const zeros = (): Rows => this.#weights.map((row) => row.map(() => 0));
    [this.#gradients, this.#means, this.#squares] = [zeros(), zeros(), zeros()];
  }

  /** Notes that each output should rise by its `wanted` amount, for these inputs and hidden units. */
  observe(inputs: readonly number[], units: readonly number[], wanted: readonly number[]): void {
    const blame = new Float64Array(units.length);
    for (let output = 0; output < wanted.length; output++) {
      const amount = wanted[output]!;
      if (amount === 0) continue;
      addTo(this.#gradients[units.length + output]!, units, amount);
      const row = this.network.output[output]!;
      for (let unit = 0; unit < units.length; unit++) blame[unit]! += amount * row[unit]!;
    }
    for (let unit = 0; unit < units.length; unit++)
      addTo(this.#gradients[unit]!, inputs, blame[unit]! * (1 - Math.abs(units[unit]!)) ** 2);
  }

  /** Moves the weights by all that has been observed since the last step. */
  step(rate: number): void {
    const warmed = Math.sqrt(1 - MEMORY ** ++this.#steps);
    const averages = [...this.average.hidden, ...this.average.output];
    this.#weights.forEach((weights, row) => {
      const [gradients, means, squares] = [this.#gradients, this.#means, this.#squares].map(
        (rows) => rows[row]!,
      ) as [number[], number[], number[]];
      const average = averages[row]!;
      for (let at = 0; at < weights.length; at++) {
        const gradient = gradients[at]!;
        const mean = (means[at]! += (1 - MOMENTUM) * (gradient - means[at]!));
        const square = (squares[at]! += (1 - MEMORY) * (gradient * gradient - squares[at]!));
        weights[at]! +=
          rate * ((warmed * mean) / (Math.sqrt(square) + 1e-3) - DECAY * weights[at]!);
        average[at]! += (weights[at]! - average[at]!) / (1 + AVERAGED * (this.#steps - 1));
        gradients[at] = 0;
      }
    });
  }
}
