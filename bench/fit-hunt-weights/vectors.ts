import type { Features } from '../../src/core/opponents/admiral/hunt';
import {
  PATTERN_STEPS,
  STAGES,
  type HuntWeights,
  type Stage,
  type StageWeights,
} from '../../src/core/opponents/admiral/hunt-weights';

export type Vector = readonly number[];

export const dot = (a: Vector, b: Vector): number =>
  a.reduce((sum, value, index) => sum + value * b[index]!, 0);

export const weightVector = ({
  net,
  rivalry,
  room,
  twos,
  threes,
  pattern,
}: StageWeights): Vector => [net, rivalry, room, twos, threes, ...pattern];

export const featureVector = (features: Features): Vector =>
  weightVector({ ...features, room: features.room / features.mostRoom });

export function weightsOf(vector: Vector): StageWeights {
  const [net = 0, rivalry = 0, room = 0, twos = 0, threes = 0, ...pattern] = vector;
  return {
    net,
    rivalry,
    room,
    twos,
    threes,
    pattern: PATTERN_STEPS.map((_, step) => pattern[step] ?? 0),
  };
}

export const byStage = <T>(valueOf: (stage: Stage) => T): Record<Stage, T> =>
  Object.fromEntries(STAGES.map((stage) => [stage, valueOf(stage)])) as Record<Stage, T>;

export const NO_WEIGHTS: HuntWeights = byStage(() => weightsOf([]));
