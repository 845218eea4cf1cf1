// Applies techniques until none has more to say. Each looks only at what has changed since it last looked.
import { PUZZLE_LIMITS, type PuzzleGrade } from '../puzzle';
import type { Deduction } from '../steps';
import { EASY_RULES } from './easy';
import type { Grid } from './grid';
import { HARD_RULES, RULING_OUT } from './hard';
import { MEDIUM_RULES } from './medium';
import type { Finding, Rule } from './rule';
import { survey } from './survey';

/** The rules up to each grade, easiest first. */
export const RULES: Readonly<Record<Exclude<PuzzleGrade, 'expert'>, readonly Rule[]>> = {
  easy: EASY_RULES,
  medium: [...EASY_RULES, ...MEDIUM_RULES],
  hard: [...EASY_RULES, ...MEDIUM_RULES, ...HARD_RULES, RULING_OUT],
};

export interface Application {
  readonly rule: Rule;
  readonly focus: number;
}

/** Hears of each deduction once it is marked, and of a contradiction with none. True stops the propagation. */
export type Listener = (application: Application, deduction?: Deduction) => boolean;

const foci = new Int32Array(PUZZLE_LIMITS.maxSide ** 2);

function deductionIn(grid: Grid, finding: Finding): Deduction | undefined {
  if (!finding || 'technique' in finding) return finding;
  grid.contradiction = finding;
  return undefined;
}

/**
 * Returns how many times a rule made progress, which measures the length of the reasoning. With a
 * listener, it goes back to the easiest rule after every deduction. Without, it finishes each rule first.
 */
export function propagate(grid: Grid, rules: readonly Rule[], listener?: Listener): number {
  const unseen = rules.map(() => 0);
  let rounds = 0;
  for (let index = 0; index < rules.length;) {
    const rule = rules[index]!;
    if (rule.usesFleet) survey(grid);
    if (grid.contradiction) break;
    if (grid.changed) {
      for (let each = 0; each < rules.length; each++) unseen[each]! |= grid.changed;
      grid.changed = 0;
    }
    const lines = unseen[index]!;
    const count = lines && rule.scope(grid, lines, foci);
    let progress = false;
    unseen[index] = 0;
    for (let next = 0; next < count; next++) {
      const focus = foci[next]!;
      const finding = rule.apply(grid, focus);
      if (!finding) continue;
      const deduction = deductionIn(grid, finding);
      if (listener?.({ rule, focus }, deduction) || !deduction) {
        grid.changed = grid.lines;
        return rounds + 1;
      }
      progress = true;
      if (!listener) continue;
      unseen[index] = lines;
      break;
    }
    if (progress) rounds++;
    index = progress ? 0 : index + 1;
  }
  return rounds;
}

/** Applies a rule once more at its focus, on a grid where less may be known. */
export function reapply(grid: Grid, { rule, focus }: Application): Deduction | undefined {
  if (rule.usesFleet) survey(grid);
  if (grid.contradiction) return undefined;
  const inScope = foci.subarray(0, rule.scope(grid, grid.lines, foci)).includes(focus);
  return inScope ? deductionIn(grid, rule.apply(grid, focus)) : undefined;
}

/** Leaves out, from the last to the first, each item that `works` without. */
export function withoutNeedless<T>(items: readonly T[], works: (items: T[]) => boolean): T[] {
  let kept = [...items];
  for (let index = items.length - 1; index >= 0; index--) {
    const fewer = kept.toSpliced(index, 1);
    if (works(fewer)) kept = fewer;
  }
  return kept;
}
