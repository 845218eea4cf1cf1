import type { Estimate } from '../../src/core/coach/fleet/estimate';
import { sumOf, totalOf } from '../../src/core/sums';
import { printRow } from '../table';
import type { ScoredGame } from './score';

interface Tenth {
  readonly range: string;
  readonly games: number;
  readonly forecast: number;
  /** The share of wins, less the forecast. */
  readonly gap: Estimate;
}

/** The mean over all moments. A game's moments share a result, so the error counts games. */
function pooled(games: readonly (readonly number[])[]): Estimate {
  const moments = sumOf(games, ({ length }) => length);
  const mean = sumOf(games, (values) => totalOf(values)) / moments;
  const squares = sumOf(games, (values) => sumOf(values, (value) => value - mean) ** 2);
  return { mean, error: Math.sqrt(squares) / moments };
}

function tenthsOf(games: readonly ScoredGame[]): Tenth[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const within = games
      .map(({ won, forecast }) => ({
        won: Number(won),
        chances: forecast.filter((chance) => Math.floor(10 * chance) === tenth),
      }))
      .filter(({ chances }) => chances.length > 0);
    return {
      range: `${10 * tenth}–${10 * tenth + 10}%`,
      games: within.length,
      forecast: pooled(within.map(({ chances }) => chances)).mean,
      gap: pooled(within.map(({ won, chances }) => chances.map((chance) => won - chance))),
    };
  });
}

const points = (share: number): string => (100 * share).toFixed(1);
const gapText = ({ gap }: Tenth): string => `${points(gap.mean)} ± ${points(gap.error)}`;
function printTenths(name: string, games: readonly ScoredGame[]): void {
  console.log(`\n${name}`);
  printRow('Tenth', 'Games', 'Forecast', 'Won', 'Gap');
  for (const tenth of tenthsOf(games)) {
    const { range, games, forecast, gap } = tenth;
    printRow(range, games, points(forecast), points(forecast + gap.mean), gapText(tenth));
  }
}

function printSummary(name: string, games: readonly ScoredGame[]): void {
  const brier = (by: Exclude<keyof ScoredGame, 'won'>): number[][] =>
    games.map((game) => game[by].map((chance) => (chance - Number(game.won)) ** 2));
  const [own, hits] = [brier('forecast'), brier('hits')];
  const gain = pooled(
    own.map((game, at) => game.map((score, move) => (hits[at]?.[move] ?? NaN) - score)),
  );
  const worst = tenthsOf(games).reduce((a, b) =>
    Math.abs(b.gap.mean) > Math.abs(a.gap.mean) ? b : a,
  );
  printRow(
    name,
    games.length,
    gapText(worst),
    ...[own, hits, brier('hitsAndLevels')].map((scores) => pooled(scores).mean.toFixed(3)),
    `${gain.mean.toFixed(3)} ± ${gain.error.toFixed(3)}`,
  );
}

export function printReport(sets: readonly { name: string; games: readonly ScoredGame[] }[]): void {
  const all = [...sets, { name: 'All', games: sets.flatMap(({ games }) => games) }];
  for (const { name, games } of all) printTenths(name, games);
  console.log();
  printRow(
    'Rules',
    'Games',
    'Widest gap',
    'Brier',
    'Hits alone',
    'Hits and levels',
    'Gain on hits',
  );
  for (const { name, games } of all) printSummary(name, games);
}
