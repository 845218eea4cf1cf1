/** What each feature of a cell adds to the logarithm of its chance. docs/developers/opponents.md has the method. */
interface StageWeights {
  /** Belonging to a small set of cells that the shortest ship cannot slip through. */
  readonly hittingSet: number;
  /** Having neighbours that cross more of the shortest ship's slots. */
  readonly neighbourAdvantage: number;
  /** Crossing many of them itself. */
  readonly coverage: number;
  /** The shares of its chance that come from unhit ships of two cells, and of three. */
  readonly twos: number;
  readonly threes: number;
  /** Each earlier shot at one of `PATTERN_STEPS`, which keeps the shots in a pattern. */
  readonly pattern: readonly number[];
}

/** So many cells along one axis, and so many along the other. */
export const PATTERN_STEPS: readonly (readonly [number, number])[] = [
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

/** The parts of a game that have weights of their own. */
type Stage =
  | 'twoEarly'
  | 'twoMidway'
  | 'twoLate'
  | 'longerEarly'
  | 'threeLate'
  | 'longerLate'
  | 'chaseBeforeTwo'
  | 'chaseAfterTwo';

/** For the length of the shortest ship unfound, the number unfound, and whether one is damaged. */
export function stageOf(shortest: number, ships: number, isDamaged: boolean): Stage {
  if (isDamaged) return shortest === 2 ? 'chaseBeforeTwo' : 'chaseAfterTwo';
  if (shortest === 2) return ships > 3 ? 'twoEarly' : ships === 3 ? 'twoMidway' : 'twoLate';
  if (ships >= 3) return 'longerEarly';
  return shortest === 3 ? 'threeLate' : 'longerLate';
}

/**
 * These were fitted once, by regression on simulated Classic games, with a program that was not kept.
 * The daily's par depends on them.
 */
export const HUNT_WEIGHTS: Readonly<Record<Stage, StageWeights>> = {
  twoEarly: {
    hittingSet: 0.19,
    neighbourAdvantage: -0.228,
    coverage: 0.029,
    twos: 0.078,
    threes: 0.467,
    pattern: [0.009, 0.099, -0.094, 0.001, 0.046, 0.125, 0.011, 0.006, -0.02],
  },
  twoMidway: {
    hittingSet: 0.178,
    neighbourAdvantage: -0.142,
    coverage: 0.297,
    twos: 0.043,
    threes: 0.371,
    pattern: [-0.082, 0.059, 0.033, -0.044, 0.073, 0.048, 0.027, 0.003, -0.009],
  },
  twoLate: {
    hittingSet: 0.496,
    neighbourAdvantage: -0.369,
    coverage: 0.326,
    twos: -0.04,
    threes: 0.41,
    pattern: [-0.043, -0.006, -0.003, -0.008, 0.015, 0.013, 0.005, 0.002, -0.002],
  },
  longerEarly: {
    hittingSet: 0.329,
    neighbourAdvantage: -0.421,
    coverage: -0.119,
    twos: 0,
    threes: -0.19,
    pattern: [0.009, 0.034, 0.005, 0.014, 0.044, 0.04, -0.023, 0.022, -0.057],
  },
  threeLate: {
    hittingSet: 0.387,
    neighbourAdvantage: -0.266,
    coverage: 0.141,
    twos: 0,
    threes: -0.019,
    pattern: [-0.014, 0.007, 0.015, 0.011, 0.02, 0.01, -0.024, 0, -0.012],
  },
  longerLate: {
    hittingSet: 0.275,
    neighbourAdvantage: -0.163,
    coverage: 0.09,
    twos: 0,
    threes: 0,
    pattern: [-0.013, 0.018, 0.01, 0, 0.014, 0.012, 0.01, 0.02, 0.004],
  },
  chaseBeforeTwo: {
    hittingSet: -0.187,
    neighbourAdvantage: 0.025,
    coverage: 0.235,
    twos: 0.219,
    threes: 1.113,
    pattern: [-0.111, 0.046, 0.028, -0.018, -0.033, -0.002, 0.002, -0.008, 0],
  },
  chaseAfterTwo: {
    hittingSet: -0.002,
    neighbourAdvantage: -0.001,
    coverage: 0.542,
    twos: 0,
    threes: 0.304,
    pattern: [0.02, 0, -0.019, -0.019, -0.008, -0.002, -0.004, -0.016, 0.007],
  },
};
