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
    mean: [0.643, 0.041, 0.001, -0.006, -0.137, 1.231, 0.041, 0.025, 0.295],
    variance: [1.012, 0.406],
  },
  lieutenant: {
    mean: [0.376, -0.095, -0.184, -0.018, -0.153, 1.069, 0.651, 0.867, 0.429],
    variance: [0.237, 0.908],
  },
  captain: {
    mean: [0.375, 0.245, -0.201, 0.074, -0.276, 0.681, 0.007, 1.481, 0.081],
    variance: [0.148, 0.565],
  },
  admiral: {
    mean: [0.352, 0.194, -0.283, 0.017, -0.232, 0.89, 0.248, 0.556, -0.001],
    variance: [0.109, 0.571],
  },
};
