// Judges shots against the chance of a ship in each cell. It never looks at where the ships were.
import { firedBy, type FiredShot } from '../game/sides';
import type { Cell } from '../rules/grid';
import { targetShip } from '../rules/objective';
import type { Rules } from '../rules/rules';
import { isHit, type Shot } from '../rules/shots';
import { isSonar, type Attack } from '../rules/weapons';
import { sumOf } from '../sums';

type Chances = readonly number[];

/** Closer than this, two chances differ only by rounding. */
export const TOLERANCE = 1e-9;

export interface Assessment {
  /** The chance that the chosen cell held a ship. */
  readonly chance: number;
  /** The likeliest cell that the move left out; none when the choice could not matter. */
  readonly rival: { readonly cell: Cell; readonly chance: number } | null;
  /** The error that the chances may have, if they are estimates. */
  readonly margin?: number | undefined;
}

/** An attack as it looked before it was made. */
export interface AttackOdds {
  readonly attack: Attack;
  /** The open cells under it. */
  readonly cells: readonly Cell[];
  /** The hits that it scores on average, or sonar's chance of a contact. */
  readonly expected: number;
}

/** How well a move under rules with weapons was chosen, be it a weapon or a plain shot. */
export interface AttackGrades {
  /** From 0 to 1, against the best aim of the same weapon. None if all aims were alike. */
  readonly aim: number | null;
  /** From 0 to 1: that best aim against the best move of all. None if no weapon could be bought. */
  readonly purchase: number | null;
  /** The turns that it gave up. */
  readonly loss: number;
}

export interface AttackAssessment extends AttackGrades {
  readonly chosen: AttackOdds;
  /** What would have mended its greater fault. None for a Best move. */
  readonly better: AttackOdds | null;
}

export type Graded = Assessment | AttackAssessment;

export const isOfAttack = (graded: Graded): graded is AttackAssessment => 'chosen' in graded;

const hitsDueTo = ({ attack, expected }: AttackOdds): number => (isSonar(attack) ? 0 : expected);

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

/** What the choice gave up: chance of a hit, or turns. A gap within the error is no gap. */
export function costOf(graded: Graded): number {
  if (isOfAttack(graded)) return graded.loss;
  const { chance, rival, margin = 0 } = graded;
  return rival && rival.chance > chance + margin + TOLERANCE ? rival.chance - chance : 0;
}

/** From 0 to 1: the chance taken, as a share of the best on offer. An attack's two faults add up. */
export function qualityOf(graded: Assessment | AttackGrades): number | null {
  if ('aim' in graded) {
    const { aim, purchase } = graded;
    return aim === null || purchase === null ? (aim ?? purchase) : Math.max(0, aim + purchase - 1);
  }
  if (!graded.rival) return null;
  return costOf(graded) === 0 ? 1 : graded.chance / graded.rival.chance;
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

export const gradeFor = (quality: number | null): Grade | null =>
  quality === null ? null : GRADES.find(([, least]) => quality >= least)![0];

/** An estimate gets the benefit of the doubt, so that its error never costs a shot a grade. */
export function gradeOf(graded: Graded): Grade | null {
  if (isOfAttack(graded)) return gradeFor(qualityOf(graded));
  const { chance, rival, margin = 0 } = graded;
  // A chance of 0 is never an estimate.
  return gradeFor(qualityOf({ chance: chance === 0 ? 0 : chance + margin, rival }));
}

/** Graded below Good. */
export const isBad = (graded: Graded): boolean =>
  GRADES.findIndex(([grade]) => grade === gradeOf(graded)) > 1;

/** The mean quality of the shots whose choice mattered; none if it never did. */
export function accuracyOf(assessments: readonly Graded[]): number | null {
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

/** Beside one named ship's chances, a hit on any other would pass for luck. */
export const hasLuck = ({ objective }: Rules, steps: readonly Graded[]): boolean =>
  steps.length > 0 && targetShip(objective) === undefined;

/** Hits scored less hits expected. Sonar has neither. */
export const luckOf = (
  steps: readonly (Graded & (Shot | { readonly struck: readonly Shot[] }))[],
): number =>
  steps.reduce((luck, step) => {
    const hits = 'struck' in step ? step.struck.filter(isHit).length : Number(isHit(step));
    return luck + hits - (isOfAttack(step) ? hitsDueTo(step.chosen) : step.chance);
  }, 0);
