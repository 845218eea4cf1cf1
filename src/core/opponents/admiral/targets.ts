import type { Random } from '../../random';
import type { Cell } from '../../rules/grid';
import type { Observation } from '../../rules/shots';
import type { Belief } from './belief';
import { huntValue } from './hunt';

export interface Target {
  readonly cell: Cell;
  /** Its chance, adjusted for what it does for the hunt. */
  readonly score: number;
}

/** No shot has less than this share of the best chance. */
const LEAST_SHARE = 0.7;

/** Scores are blurred by up to this share, and more in the opening, so that none can be learned. */
const JITTER = 0.002;
const OPENING_JITTER = 0.1;
const OPENING_SHOTS = 3;

const CERTAIN = 1 - 1e-9;

/** Those of the `open` cells that are worth a shot, best first. */
export function rankTargets(
  belief: Belief,
  observations: readonly Observation[],
  open: readonly Cell[],
  random: Random,
): Target[] {
  const { chances } = belief;
  const best = Math.max(...open.map((cell) => chances[cell]!));
  // A sure hit has to be fired some time, and its answer may tell more.
  if (best > CERTAIN || best === 0)
    return [{ cell: random.pick(open.filter((cell) => chances[cell] === best)), score: best }];

  const valueOf = huntValue(belief, observations);
  const jitter = observations.length < OPENING_SHOTS ? OPENING_JITTER : JITTER;
  return open
    .filter((cell) => chances[cell]! >= LEAST_SHARE * best)
    .map((cell) => ({
      cell,
      score: chances[cell]! * valueOf(cell) * (1 + jitter * random.fraction()),
    }))
    .sort((a, b) => b.score - a.score);
}
