import {
  HUNT_WEIGHTS,
  STAGES,
  type HuntWeights,
} from '../../src/core/opponents/admiral/hunt-weights';
import { createRandom } from '../../src/core/random';
import { formatMean } from '../means';
import { admiralWith, quickAdmiralWith, sinkRandomFleet } from './play';
import { dot, NO_WEIGHTS, weightVector, type Vector } from './vectors';

/** 1 for weights in the same proportions, and 0 for unrelated ones. */
const cosine = (a: Vector, b: Vector): string =>
  (dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))).toFixed(2);

const allOf = (weights: HuntWeights): Vector =>
  STAGES.flatMap((stage) => weightVector(weights[stage]));

function row(
  name: string,
  shooter: typeof admiralWith,
  games: number,
  fitted: HuntWeights,
): string {
  const shotsWith = (weights: HuntWeights): number[] =>
    Array.from({ length: games }, (_, game) => {
      // Fitting uses no negative stream, so it has met none of these fleets.
      const random = createRandom(0, -1 - game);
      return sinkRandomFleet(random, shooter(weights, random)).length;
    });
  const [none, own, shipped] = [shotsWith(NO_WEIGHTS), shotsWith(fitted), shotsWith(HUNT_WEIGHTS)];
  const gap = own.map((shots, game) => shots - shipped[game]!);
  const figures = [none, own, shipped, gap].map((values) => formatMean(values, 2));
  return `| ${[name, games, ...figures].join(' | ')} |`;
}

/** Markdown: how `fitted` plays beside the shipped weights and none, and how alike they are. */
export function compare(fitted: HuntWeights, games: number, quickGames: number): string {
  const stages = STAGES.map(
    (stage) => `${stage} ${cosine(weightVector(fitted[stage]), weightVector(HUNT_WEIGHTS[stage]))}`,
  );
  return [
    '| Shots to sink | Games | No weights | Fitted | Shipped | Fitted less shipped |',
    '| --- | --- | --- | --- | --- | --- |',
    row('Admiral', admiralWith, games, fitted),
    row('On quick odds', quickAdmiralWith, quickGames, fitted),
    '',
    `Cosine similarity to the shipped weights: ${cosine(allOf(fitted), allOf(HUNT_WEIGHTS))}`,
    stages.join(', '),
  ].join('\n');
}
