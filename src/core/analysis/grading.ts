// Judges shots against the chance of a ship in each cell. It never looks at where the ships were.
import { firedBy, type FiredShot } from '../game/sides';
import type { Cell } from '../rules/grid';
import { isHit, type Shot } from '../rules/shots';

type Chances = readonly number[];

/** Closer than this, two chances differ only by rounding. */
const TOLERANCE = 1e-9;

export interface Assessment {
  /** The chance that the chosen cell held a ship. */
  readonly chance: number;
  /** The likeliest cell that the move left out; none when the choice could not matter. */
  readonly rival: { readonly cell: Cell; readonly chance: number } | null;
}

/** What the shooter had to go on. A salvo is chosen whole, so its own answers are left out. */
export const knownBefore = (shots: readonly FiredShot[], shot: FiredShot): FiredShot[] =>
  firedBy(shots, shot.by).filter(({ move }) => move < shot.move);

/** The first of the likeliest of `cells`, which must not be empty. */
export const likeliestOf = (chances: Chances, cells: readonly Cell[]): Cell =>
  cells.reduce((best, cell) => (chances[cell]! > chances[best]! + TOLERANCE ? cell : best));

export const allEqual = (chances: Chances, cells: readonly Cell[]): boolean =>
  cells.every((cell) => Math.abs(chances[cell]! - chances[cells[0]!]!) < TOLERANCE);

/** Assesses the shot at `cell`, one of the cells of `move`, which were chosen from `open`. */
export function assess(
  chances: Chances,
  open: readonly Cell[],
  move: readonly Cell[],
  cell: Cell,
): Assessment {
  const chance = chances[cell]!;
  const leftOut = open.filter((other) => !move.includes(other));
  if (leftOut.length === 0 || allEqual(chances, open)) return { chance, rival: null };
  const rival = likeliestOf(chances, leftOut);
  return { chance, rival: { cell: rival, chance: chances[rival]! } };
}

/** The chance of a hit that the choice gave up. */
export const costOf = ({ chance, rival }: Assessment): number =>
  rival && rival.chance > chance + TOLERANCE ? rival.chance - chance : 0;

/** From 0 to 1: the chance taken, as a share of the best on offer. */
function qualityOf(assessment: Assessment): number | null {
  if (!assessment.rival) return null;
  return costOf(assessment) === 0 ? 1 : assessment.chance / assessment.rival.chance;
}

/** Each grade with the least quality that earns it. */
const GRADES = [
  ['best', 0.98],
  ['good', 0.8],
  ['inaccuracy', 0.55],
  ['mistake', 0.25],
  ['blunder', 0],
] as const;

export type Grade = (typeof GRADES)[number][0];

export function gradeOf(assessment: Assessment): Grade | null {
  const quality = qualityOf(assessment);
  return quality === null ? null : GRADES.find(([, least]) => quality >= least)![0];
}

/** The mean quality of the shots whose choice mattered; none if it never did. */
export function accuracyOf(assessments: readonly Assessment[]): number | null {
  const qualities = assessments.map(qualityOf).filter((quality) => quality !== null);
  if (qualities.length === 0) return null;
  return qualities.reduce((sum, quality) => sum + quality) / qualities.length;
}

/** Hits scored less hits expected. */
export const luckOf = (shots: readonly (Shot & Assessment)[]): number =>
  shots.reduce((luck, shot) => luck + (isHit(shot) ? 1 : 0) - shot.chance, 0);
