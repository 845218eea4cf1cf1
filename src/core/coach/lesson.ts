import {
  costOf,
  gradeOf,
  isBad,
  isOfAttack,
  type Assessment,
  type AttackAssessment,
} from '../analysis/grading';
import { isPureChance, type Rules } from '../rules/rules';
import type { Attack } from '../rules/weapons';
import { sumOf } from '../sums';
import { isOfKind, MISTAKE_KINDS, type FaultCode, type MistakeKind } from './mistake-kinds';
import { levelShown } from './rank';
import { ATTACK_REASON_CODES, type AttackReason } from './reasons/attack-schema';
import { REASON_CODES, type Reason } from './reasons/schema';

export type ExplainedAssessment = Assessment & { readonly reason?: Reason | undefined };

export type ExplainedAttack = AttackAssessment & {
  readonly reason?: Reason | AttackReason | undefined;
};

/** What the coach makes of one step of a game. */
export type Judgement = ExplainedAssessment | ExplainedAttack;

export type Lesson<Shot> =
  /** `clean` has no bad shot, `slips` a few slight ones, and `unexplained` none that teaches. */
  | { readonly code: 'no-shots' | 'pure-chance' | 'clean' }
  | { readonly code: 'unexplained' | 'slips'; readonly mistakes: readonly Shot[] }
  | {
      readonly code: 'mistake';
      readonly kind: MistakeKind;
      /** The reason that cost most within the kind, which chooses the advice. */
      readonly chiefly: Exclude<FaultCode, 'likelier'>;
      /** Roughly how many shots the kind cost, or turns under rules with weapons. */
      readonly cost: number;
      /** The shots of that kind, in the order fired. */
      readonly mistakes: readonly Shot[];
    };

/** Inaccuracies that waste fewer shots than this in all are no habit. */
const SLIGHT_WASTE = 1.5;

const wasteIn = (shots: readonly Judgement[]): number =>
  sumOf(shots, ({ reason }) => reason?.waste ?? 0);

const SPECIFIC_CODES = [...REASON_CODES, ...ATTACK_REASON_CODES].filter(
  (code) => code !== 'likelier',
);

/** The group whose shots wasted most, the first of equals, unless all are empty. */
function costliest<Shot extends Judgement, Group>(
  shots: readonly Shot[],
  groups: readonly Group[],
  isIn: (shot: Shot, group: Group) => boolean,
): [Group, Shot[]] | undefined {
  return groups
    .map((group): [Group, Shot[]] => [group, shots.filter((shot) => isIn(shot, group))])
    .filter(([, members]) => members.length > 0)
    .sort(([, a], [, b]) => wasteIn(b) - wasteIn(a))[0];
}

/** What one side's `shots` have most to teach. */
export function lessonOf<Shot extends Judgement>(
  rules: Rules,
  shots: readonly Shot[],
): Lesson<Shot> {
  if (shots.length === 0) return { code: 'no-shots' };
  if (isPureChance(rules) || shots.every((shot) => gradeOf(shot) === null))
    return { code: 'pure-chance' };
  const bad = shots.filter(isBad);
  if (bad.length === 0) return { code: 'clean' };
  // Cheap slips can still be most of a game's shots, and the rank would then belie any praise.
  const level = levelShown(rules, shots);
  const isWeak = level === 'cadet' || level === 'lieutenant';
  if (!isWeak && bad.every((shot) => gradeOf(shot) === 'inaccuracy') && wasteIn(bad) < SLIGHT_WASTE)
    return { code: 'slips', mistakes: bad };
  const worst = costliest(bad, MISTAKE_KINDS, isOfKind);
  if (!worst) return { code: 'unexplained', mistakes: bad };
  const [kind, mistakes] = worst;
  const [chiefly] = costliest(
    mistakes,
    SPECIFIC_CODES,
    ({ reason }, code) => reason?.code === code,
  )!;
  return { code: 'mistake', kind, chiefly, cost: wasteIn(mistakes), mistakes };
}

/** What a bad move should have been. */
export function betterThan(judgement: Judgement): Attack | undefined {
  if (isOfAttack(judgement)) return judgement.better?.attack;
  return judgement.reason && { cells: [judgement.reason.better] };
}

/**
 * One side's bad shots, the costliest first. Those that passed over the same better cell as a costlier
 * one teach nothing new, so they wait. A salvo is one choice, so all but its worst go last.
 */
export function mistakesByCost<Shot extends Judgement & { readonly move: number }>(
  shots: readonly Shot[],
): Shot[] {
  const ranked = shots
    .filter(isBad)
    .sort((a, b) => wasteIn([b]) - wasteIn([a]) || costOf(b) - costOf(a));
  const isWorst = (shot: Shot): boolean => ranked.find(({ move }) => move === shot.move) === shot;
  const worst = ranked.filter(isWorst);
  const lessonIn = (shot: Shot): string => JSON.stringify(betterThan(shot));
  const fresh = worst.filter(
    (shot) => worst.find((other) => lessonIn(other) === lessonIn(shot)) === shot,
  );
  return [...new Set([...fresh, ...worst, ...ranked])];
}
