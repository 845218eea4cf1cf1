// Judges shots against the chance of a ship in each cell. It never looks at where the ships were.
import { firedBy, type FiredShot } from '../game/sides';
import type { Cell } from '../rules/grid';
import { isHit, type Shot } from '../rules/shots';
import { sumOf } from '../sums';

type Chances = readonly number[];

/** Closer than this, two chances differ only by rounding. */
const TOLERANCE = 1e-9;

export interface Assessment {
  /** The chance that the chosen cell held a ship. */
  readonly chance: number;
  /** The likeliest cell that the move left out; none when the choice could not matter. */
  readonly rival: { readonly cell: Cell; readonly chance: number } | null;
  /** The error that the chances may have, if they are estimates. */
  readonly margin?: number | undefined;
}

/** What the shooter had to go on. A salvo is chosen whole, so its own answers are left out. */
export const knownBefore = (shots: readonly FiredShot[], shot: FiredShot): FiredShot[] =>
  firedBy(shots, shot.by).filter(({ move }) => move < shot.move);

/** The first of the likeliest of `cells`, which must not be empty. */
export const likeliestOf = (chances: Chances, cells: readonly Cell[]): Cell =>
  cells.reduce((best, cell) => (chances[cell]! > chances[best]! + TOLERANCE ? cell : best));

export const allEqual = (chances: Chances, cells: readonly Cell[]): boolean =>
  cells.every((cell) => Math.abs(chances[cell]! - chances[cells[0]!]!) < TOLERANCE);

/** Assesses a shot at `cell`, chosen from `open` in one `move` with any other cells there. */
export function assess(
  { chances, margin }: { readonly chances: Chances; readonly margin?: number },
  open: readonly Cell[],
  move: readonly Cell[],
  cell: Cell,
): Assessment {
  const own = { chance: chances[cell]!, ...(margin ? { margin } : {}) };
  const leftOut = open.filter((other) => other !== cell && !move.includes(other));
  if (leftOut.length === 0 || allEqual(chances, open)) return { ...own, rival: null };
  const rival = likeliestOf(chances, leftOut);
  return { ...own, rival: { cell: rival, chance: chances[rival]! } };
}

/** The chance of a hit that the choice gave up. A gap within the error is no gap. */
export const costOf = ({ chance, rival, margin = 0 }: Assessment): number =>
  rival && rival.chance > chance + margin + TOLERANCE ? rival.chance - chance : 0;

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

/** An estimate gets the benefit of the doubt, so that its error never costs a shot a grade. */
export function gradeOf({ chance, rival, margin = 0 }: Assessment): Grade | null {
  // A chance of 0 is never an estimate.
  const quality = qualityOf({ chance: chance === 0 ? 0 : chance + margin, rival });
  return quality === null ? null : GRADES.find(([, least]) => quality >= least)![0];
}

const gradeIndexOf = (assessment: Assessment): number =>
  GRADES.findIndex(([grade]) => grade === gradeOf(assessment));

/** Graded below Good. */
export const isBad = (assessment: Assessment): boolean => gradeIndexOf(assessment) > 1;

/** The mean quality of the shots whose choice mattered; none if it never did. */
export function accuracyOf(assessments: readonly Assessment[]): number | null {
  const qualities = assessments.map(qualityOf).filter((quality) => quality !== null);
  if (qualities.length === 0) return null;
  return qualities.reduce((sum, quality) => sum + quality) / qualities.length;
}

/** A figure's mean over the games that have one, each counting for its shots. */
export function meanByShots<Game extends { readonly shots: number }>(
  games: readonly Game[],
  figureOf: (game: Game) => number | null,
): number | null {
  const shots = sumOf(games, (game) => (figureOf(game) === null ? 0 : game.shots));
  return shots === 0 ? null : sumOf(games, (game) => game.shots * (figureOf(game) ?? 0)) / shots;
}

/** Hits scored less hits expected. */
export const luckOf = (shots: readonly (Shot & Assessment)[]): number =>
  shots.reduce((luck, shot) => luck + (isHit(shot) ? 1 : 0) - shot.chance, 0);
