/** What each feature of a cell adds to the logarithm of its chance. docs/opponents.md has the method. */
export interface Weights {
  /** Belonging to a small set of cells that the shortest ship cannot slip through. */
  readonly net: number;
  /** Having neighbours that cross more of the shortest ship's berths. */
  readonly rivalry: number;
  /** Crossing many of them itself. */
  readonly room: number;
  /** The shares of its chance that come from unhit ships of two cells, and of three. */
  readonly twos: number;
  readonly threes: number;
  /** Each earlier shot at one of `ECHO_STEPS`, which keeps the shots in a pattern. */
  readonly echoes: readonly number[];
}

/** So many cells along one axis, and so many along the other. */
export const ECHO_STEPS: readonly (readonly [number, number])[] = [
  [0, 1],
  [1, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [0, 3],
  [1, 3],
  [0, 4],
  [2, 3],
];

/** For the length of the shortest ship unfound, the ships afloat, and whether one is damaged. */
export function weightsFor(shortest: number, ships: number, isDamaged: boolean): Weights {
  if (isDamaged) return shortest === 2 ? CHASE_BEFORE_TWO : CHASE_AFTER_TWO;
  if (shortest === 2) return ships > 3 ? TWO_EARLY : ships === 3 ? TWO_MIDWAY : TWO_LATE;
  if (ships >= 3) return LONGER_EARLY;
  return shortest === 3 ? THREE_LATE : LONGER_LATE;
}

const TWO_EARLY: Weights = {
  net: 0.157,
  rivalry: -0.237,
  room: 0.047,
  twos: 0.084,
  threes: 0.501,
  echoes: [0.011, 0.106, -0.11, -0.003, 0.054, 0.12, 0.008, 0.002, -0.033],
};

const TWO_MIDWAY: Weights = {
  net: 0.19,
  rivalry: -0.093,
  room: 0.311,
  twos: 0.073,
  threes: 0.387,
  echoes: [-0.091, 0.074, 0.037, -0.051, 0.074, 0.053, 0.025, -0.005, -0.008],
};

const TWO_LATE: Weights = {
  net: 0.459,
  rivalry: -0.351,
  room: 0.355,
  twos: -0.047,
  threes: 0.436,
  echoes: [-0.038, -0.003, -0.003, -0.01, 0.015, 0.012, 0.003, 0.001, -0.001],
};

const LONGER_EARLY: Weights = {
  net: 0.303,
  rivalry: -0.459,
  room: -0.128,
  twos: 0,
  threes: -0.182,
  echoes: [0.012, 0.029, 0.001, 0.009, 0.034, 0.045, -0.023, 0.029, -0.056],
};

const THREE_LATE: Weights = {
  net: 0.392,
  rivalry: -0.265,
  room: 0.144,
  twos: 0,
  threes: -0.023,
  echoes: [-0.011, 0.005, 0.016, 0.01, 0.018, 0.009, -0.025, 0, -0.013],
};

const LONGER_LATE: Weights = {
  net: 0.258,
  rivalry: -0.174,
  room: 0.089,
  twos: 0,
  threes: 0,
  echoes: [-0.021, 0.017, 0.012, -0.001, 0.011, 0.013, 0.012, 0.025, 0.004],
};

const CHASE_BEFORE_TWO: Weights = {
  net: -0.161,
  rivalry: 0.039,
  room: 0.218,
  twos: 0.21,
  threes: 0.917,
  echoes: [-0.105, 0.036, 0.041, -0.024, -0.023, 0.009, 0.004, 0, 0.005],
};

const CHASE_AFTER_TWO: Weights = {
  net: 0.051,
  rivalry: 0.003,
  room: 0.477,
  twos: 0,
  threes: 0.282,
  echoes: [0.021, 0.004, -0.017, -0.023, -0.01, 0.001, -0.008, -0.017, -0.001],
};
