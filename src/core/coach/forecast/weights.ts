import type { Level } from '../../game/sides';

export interface Weights {
  /** The mean of the misses to come: one weight for each of the position's terms. */
  readonly mean: readonly number[];
  /** Their variance: the weights of the search's variance and of that mean. */
  readonly variance: readonly [number, number];
  /** The share of the other ships afloat that stay so, on average, while a hunt lasts. */
  readonly lingering: number;
}

/** As `npm run bench:forecast -- --fit` prints them. */
export const WEIGHTS: Record<Level, Weights> = {
  cadet: {
    mean: [0.992, -0.425, -0.007, 0.084, -0.01, -0.233],
    variance: [1.159, 0.008],
    lingering: 0.668,
  },
  lieutenant: {
    mean: [0.939, -0.774, 0.112, 0.625, 0.453, 0.277],
    variance: [0.829, 0.534],
    lingering: 0.439,
  },
  captain: {
    mean: [0.973, -0.892, 0.065, 0.86, 0.145, 0.226],
    variance: [0.845, 0.341],
    lingering: 0.46,
  },
  admiral: {
    mean: [0.949, -0.751, 0.05, -0.199, 0.13, 0.365],
    variance: [0.863, 0.072],
    lingering: 0.451,
  },
};
