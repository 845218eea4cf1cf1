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
    mean: [0.641, 0.038, -0.018, -0.028, -0.129, 1.229, -0.013, 0.019, 0.312],
    variance: [1.039, 0.412],
  },
  lieutenant: {
    mean: [0.353, -0.105, -0.174, 0.006, -0.146, 1.08, 0.64, 0.999, 0.426],
    variance: [0.228, 0.882],
  },
  captain: {
    mean: [0.358, 0.272, -0.27, 0.02, -0.226, 0.652, -0.029, 1.716, 0.094],
    variance: [0.249, 0.471],
  },
  admiral: {
    mean: [0.426, 0.324, -0.262, 0.044, -0.262, 0.678, 0.156, 0.624, 0.084],
    variance: [0.115, 0.475],
  },
};
