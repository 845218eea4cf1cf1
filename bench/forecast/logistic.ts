import { dot, Regression, type Vector } from './regression';

const ROUNDS = 8;

const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Logistic regression by reweighted least squares. Gives its fitted chance for each case. */
export function fittedChances(cases: readonly { inputs: Vector; won: boolean }[]): number[] {
  let logOdds = cases.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const regression = new Regression();
    for (const [index, { inputs, won }] of cases.entries()) {
      const guess = logOdds[index] ?? 0;
      const chance = chanceOf(guess);
      const spread = Math.sqrt(Math.max(1e-6, chance * (1 - chance)));
      regression.add(
        inputs.map((input) => input * spread),
        guess * spread + (Number(won) - chance) / spread,
      );
    }
    const weights = regression.solve(1e-3);
    logOdds = cases.map(({ inputs }) => dot(inputs, weights));
  }
  return logOdds.map(chanceOf);
}
