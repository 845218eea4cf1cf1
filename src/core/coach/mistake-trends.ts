// Which kinds of mistake a player makes over several games, and whether each is fading.
import { sumOf } from '../sums';
import type { Judgement } from './lesson';
import { isOfKind, MISTAKE_KINDS, type MistakeKind } from './mistake-kinds';

/** One side's shots in one game. There is at least one. */
type JudgedShots = readonly Judgement[];

export interface MistakeTrend {
  readonly kind: MistakeKind;
  /** Roughly how many shots it costs in a game: in the later half, once there are two. */
  readonly cost: number;
  /** How many shots of each game are of this kind. */
  readonly counts: readonly number[];
  /** Of every 100 shots, in the later half of the games and the earlier, once there are games enough. */
  readonly change: {
    readonly earlier: number;
    readonly lately: number;
    readonly verdict: 'mended' | 'fading' | 'steady' | 'growing';
  } | null;
}

/** It takes two halves of this many games to tell a change. */
export const FEWEST_IN_HALF = 3;

/** A change is claimed only beyond this many standard errors. */
const CLEAR = 2;

/** So many mistakes would seldom all fall in the earlier half by chance. */
const FEWEST_MENDED = 8;

/** The games in each half, or 0 while they are too few. */
export const gamesPerHalf = (games: number): number =>
  games < 2 * FEWEST_IN_HALF ? 0 : Math.floor(games / 2);

const ofKind = (hunt: JudgedShots, kind: MistakeKind): Judgement[] =>
  hunt.filter((shot) => isOfKind(shot, kind));

const rateIn = (hunt: JudgedShots, kind: MistakeKind): number =>
  (100 * ofKind(hunt, kind).length) / hunt.length;

/** Games that happen to agree would look surer than they are, so counting error is the floor. */
function measure(
  hunts: readonly JudgedShots[],
  kind: MistakeKind,
): { rate: number; variance: number } {
  const shots = sumOf(hunts, ({ length }) => length);
  const rate = rateIn(hunts.flat(), kind);
  const scatter = sumOf(
    hunts,
    (hunt) => ((rateIn(hunt, kind) - rate) * (hunt.length / shots)) ** 2,
  );
  const betweenGames = (scatter * hunts.length) / (hunts.length - 1);
  return { rate, variance: Math.max(betweenGames, (100 * rate) / shots) };
}

function changeIn(hunts: readonly JudgedShots[], kind: MistakeKind): MistakeTrend['change'] {
  const half = gamesPerHalf(hunts.length);
  if (half === 0) return null;
  const [before, after] = [measure(hunts.slice(0, -half), kind), measure(hunts.slice(-half), kind)];
  const rise = after.rate - before.rate;
  const isClear = Math.abs(rise) > CLEAR * Math.sqrt(before.variance + after.variance);
  const direction = rise < 0 ? 'fading' : 'growing';
  const isMended = after.rate === 0 && ofKind(hunts.flat(), kind).length >= FEWEST_MENDED;
  const verdict = isMended ? 'mended' : isClear ? direction : 'steady';
  return { earlier: before.rate, lately: after.rate, verdict };
}

function costIn(hunts: readonly JudgedShots[], kind: MistakeKind): number {
  const lately = hunts.slice(-(gamesPerHalf(hunts.length) || hunts.length));
  return sumOf(ofKind(lately.flat(), kind), ({ reason }) => reason?.waste ?? 0) / lately.length;
}

/** The kinds made in `hunts`, which are in order of play. The costliest comes first. */
export const mistakeTrends = (hunts: readonly JudgedShots[]): MistakeTrend[] =>
  MISTAKE_KINDS.map((kind) => ({
    kind,
    cost: costIn(hunts, kind),
    counts: hunts.map((hunt) => ofKind(hunt, kind).length),
    change: changeIn(hunts, kind),
  }))
    .filter(({ counts }) => counts.some((count) => count > 0))
    .sort((a, b) => b.cost - a.cost);
