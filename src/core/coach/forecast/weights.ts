import type { Level } from '../../game/sides';

export interface Fit {
  /** The mean of the misses to come: one weight for each of the position's terms. */
  readonly mean: readonly number[];
  /** Their variance: the weights of the search's variance and of that mean. */
  readonly variance: readonly [number, number];
}

export interface Weights extends Fit {
  /** The share of the other ships afloat that stay so, on average, while a hunt lasts. */
  readonly lingering: number;
}

/** As `npm run bench -- forecast --fit` prints them. */
export const WEIGHTS: Record<Level, Weights> = {
  cadet: {
    mean: [1.011, -0.469, 0.014, -0.321, -0.068, 0.242],
    variance: [1.015, 0.129],
    lingering: 0.656,
  },
  lieutenant: {
    mean: [1.038, -0.775, -0.014, 0.395, 0.418, 0.588],
    variance: [0.798, 0.288],
    lingering: 0.41,
  },
  captain: {
    mean: [0.939, -0.872, 0.046, 0.966, 0.155, 0.291],
    variance: [0.755, 0.423],
    lingering: 0.471,
  },
  admiral: {
    mean: [0.99, -0.825, -0.006, -0.007, 0.126, -0.061],
    variance: [0.839, 0.109],
    lingering: 0.463,
  },
};

/** For the turns to come under rules with weapons. */
export const ARMED_WEIGHTS: Record<Level, Fit> = {
  cadet: {
    mean: [0.519, 0.27, -0.06, -0.099, -0.07, 1.7, -0.893, 0.482, 0.311],
    variance: [0.424, 0.523],
  },
  lieutenant: {
    mean: [0.183, 0.242, -0.218, 0, -0.092, 1.694, -0.034, -0.016, 0.353],
    variance: [0.262, 0.337],
  },
  captain: {
    mean: [0.04, 0.338, -0.114, -0.031, -0.05, 1.171, -0.581, 1.622, 0.096],
    variance: [0.056, 0.687],
  },
  admiral: {
    mean: [0.424, 0.628, 0, -0.105, -0.095, 0.665, 0.499, 1.949, 0.144],
    variance: [0.514, 0.729],
  },
};
