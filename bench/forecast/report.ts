import type { MeanEstimate } from '../../src/core/coach/fleet/trials';
import { sumOf } from '../../src/core/sums';
import { printRow } from '../table';
import type { ScoredRound } from './score';

interface Tenth {
  readonly range: string;
  readonly forecast: number;
  /** The share of wins, less the forecast. */
  readonly gap: MeanEstimate;
}

type Moment = ScoredRound['moments'][number];

/** The mean over all moments. A round's moments share their hunts, so the error counts rounds. */
function pooled(
  rounds: readonly (readonly Moment[])[],
  valueOf: (moment: Moment) => number,
): MeanEstimate {
  const moments = sumOf(rounds, ({ length }) => length);
  const mean = sumOf(rounds, (round) => sumOf(round, valueOf)) / moments;
  const squares = sumOf(rounds, (round) => sumOf(round, (moment) => valueOf(moment) - mean) ** 2);
  return { mean, error: Math.sqrt(squares) / moments };
}

function tenthsOf(rounds: readonly ScoredRound[]): Tenth[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const within = rounds.map(({ moments }) =>
      moments.filter(({ forecast }) => Math.floor(10 * forecast) === tenth),
    );
    return {
      range: `${10 * tenth}–${10 * tenth + 10}%`,
      forecast: pooled(within, ({ forecast }) => forecast).mean,
      gap: pooled(within, ({ won, forecast }) => won - forecast),
    };
  });
}

const points = (share: number): string => (100 * share).toFixed(1);
const gapText = ({ gap }: Tenth): string => `${points(gap.mean)} ± ${points(gap.error)}`;
function printTenths(name: string, rounds: readonly ScoredRound[]): void {
  console.log(`\n${name}`);
  printRow('Tenth', 'Forecast', 'Won', 'Gap');
  for (const tenth of tenthsOf(rounds)) {
    const { range, forecast, gap } = tenth;
    printRow(range, points(forecast), points(forecast + gap.mean), gapText(tenth));
  }
}

function printSummary(name: string, rounds: readonly ScoredRound[]): void {
  const moments = rounds.map((round) => round.moments);
  const brier = (by: keyof Moment): string =>
    pooled(moments, (moment) => (moment[by] - moment.won) ** 2).mean.toFixed(3);
  const worst = tenthsOf(rounds).reduce((a, b) =>
    Math.abs(b.gap.mean) > Math.abs(a.gap.mean) ? b : a,
  );
  const games = sumOf(rounds, (round) => round.games);
  printRow(
    name,
    rounds.length,
    games,
    gapText(worst),
    brier('forecast'),
    brier('hits'),
    brier('hitsAndLevels'),
  );
}

export function printReport(
  sets: readonly { name: string; rounds: readonly ScoredRound[] }[],
): void {
  for (const { name, rounds } of sets) printTenths(name, rounds);
  console.log();
  printRow('Rules', 'Rounds', 'Games', 'Widest gap', 'Brier', 'Hits alone', 'Hits and levels');
  for (const { name, rounds } of sets) printSummary(name, rounds);
}
