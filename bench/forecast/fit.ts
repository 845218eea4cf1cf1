import { huntProgressOf } from '../../src/core/coach/forecast/progress';
import { huntFeaturesOf, type HuntFeatures } from '../../src/core/coach/forecast/features';
import type { Fit, Weights } from '../../src/core/coach/forecast/weights';
import { firesSalvos, type Rules } from '../../src/core/rules/rules';
import { isHit, shipsAfloat } from '../../src/core/rules/shots';
import { sumOf } from '../../src/core/sums';
import { dot, Regression, type Vector } from './regression';
import type { SimulatedHunt } from './simulate';

type RuledHunt = SimulatedHunt & { readonly rules: Rules };

/** A position of a hunt, with what was still to come. */
export type Case = HuntFeatures & { readonly misses: number };

interface Example extends Case {
  readonly othersAfloat: number;
  readonly meanOthersAfloat: number;
  readonly isSalvo: boolean;
}

function examplesOf(hunt: RuledHunt): Example[] {
  const { rules, moves } = hunt;
  const shots = moves.flat();
  const afloat = shots.map((_, fired) => shipsAfloat(rules, shots.slice(0, fired)).length);
  return moves.map((_, move) => {
    const fired = moves.slice(0, move).flat().length;
    return {
      ...huntFeaturesOf(rules, huntProgressOf(rules, shots.slice(0, fired)), hunt),
      misses: shots.slice(fired).filter((shot) => !isHit(shot)).length,
      othersAfloat: (afloat[fired] ?? 1) - 1,
      meanOthersAfloat: sumOf(afloat.slice(fired), (ships) => ships - 1) / (shots.length - fired),
      isSalvo: firesSalvos(rules),
    };
  });
}

/** Least squares, with each case scaled by how far it is expected to stray. */
function solve(cases: readonly { inputs: Vector; output: number; spread: number }[]): number[] {
  const regression = new Regression();
  for (const { inputs, output, spread } of cases)
    regression.add(
      inputs.map((input) => input / spread),
      output / spread,
    );
  return regression.solve(1e-6).map((weight) => Number(weight.toFixed(3)));
}

export function fitMisses(examples: readonly Case[]): Fit {
  const mean = solve(
    examples.map(({ values, misses, search }) => ({
      inputs: values,
      output: misses,
      spread: Math.sqrt(search.variance + 4),
    })),
  );
  const [ofSearch = 0, ofMean = 0] = solve(
    examples.map(({ values, misses, search }) => ({
      inputs: [search.variance, dot(values, mean)],
      output: (misses - dot(values, mean)) ** 2,
      spread: search.variance + 4,
    })),
  );
  return { mean, variance: [ofSearch, ofMean] };
}

/** The weights of one level, from its hunts. */
export function fitWeights(hunts: readonly RuledHunt[]): Weights {
  const examples = hunts.flatMap(examplesOf);
  const [lingering = 0] = solve(
    examples
      .filter(({ isSalvo }) => isSalvo)
      .map((it) => ({ inputs: [it.othersAfloat], output: it.meanOthersAfloat, spread: 1 })),
  );
  return { ...fitMisses(examples), lingering };
}
