import { knownBefore } from '../../src/core/analysis/grading';
import { oddsOf } from '../../src/core/analysis/odds';
import { estimateOdds } from '../../src/core/analysis/odds/estimate';
import { positionAfter } from '../../src/core/analysis/odds/position';
import { preciseOddsOf } from '../../src/core/analysis/precise-odds';
import { createRandom } from '../../src/core/random';
import { RULE_SETS, SEA_BATTLE, type Rules } from '../../src/core/rules/rules';
import type { Shot } from '../../src/core/rules/shots';
import { customRules, mean, playOut, seededSetup } from '../../src/core/testing';
import { printHead, printRow } from '../table';

const LARGEST = [6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1];
const APART = { touching: false, size: 15 };
const HOUSE_RULES = [
  customRules(LARGEST, { name: '15×15, 12 ships, salvos', size: 15, turn: 'salvo' }),
  customRules(LARGEST, { name: '15×15, 12 ships apart', ...APART }),
  customRules(Array<number>(12).fill(6), { name: '15×15, 12 ships of 6 apart', ...APART }),
  customRules([4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1], { name: '7×7, 12 ships', size: 7 }),
];

/** 400 times an opponent's work. The unit tests hold the sampler against exact counts. */
const LONG_RUN = 480_000_000;
const CHECKS_A_GAME = 4;

/** What each move of a game between two Captains was chosen from: all that a review works out. */
function positionsOf(rules: Rules, seed: number): Shot[][] {
  const { shots } = playOut(seededSetup(rules, seed), 'captain');
  return shots
    .filter(({ move }, index) => move !== shots[index - 1]?.move)
    .map((shot) => knownBefore(shots, shot));
}

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Times one position in every `stride`, and scales up. */
function printCost(rules: Rules, seeds: readonly number[], stride: number): void {
  const games = seeds.map((seed) =>
    positionsOf(rules, seed).filter((_, move) => move % stride === 0),
  );
  const [quick = [], precise = []] = [oddsOf, preciseOddsOf].map((odds) =>
    games.map((game) => game.map((shots) => cpuMs(() => odds(rules, shots)))),
  );
  const seconds = (times: number[][]): string =>
    (mean(times.map((game) => mean(game) * game.length * stride)) / 1000).toFixed(2);
  printRow(rules.name, seconds(quick), seconds(precise), Math.max(...precise.flat()).toFixed(0));
}

function printError(rules: Rules, seeds: readonly number[]): void {
  const checks = seeds.flatMap((seed) => {
    const estimated = positionsOf(rules, seed).filter((shots) => !oddsOf(rules, shots).exact);
    return Array.from({ length: CHECKS_A_GAME }, (_, check) => {
      const shots = estimated[Math.floor(((check + 0.5) / CHECKS_A_GAME) * estimated.length)] ?? [];
      const long = estimateOdds(positionAfter(rules, shots), LONG_RUN, createRandom(seed, 1));
      const gapOf = (chances: readonly number[]): number =>
        Math.max(...chances.map((chance, cell) => Math.abs(chance - (long.chances[cell] ?? NaN))));
      const { chances, margin } = preciseOddsOf(rules, shots);
      return { quick: gapOf(oddsOf(rules, shots).chances), precise: gapOf(chances), margin };
    });
  });
  const worst = (['quick', 'precise', 'margin'] as const).map((figure) =>
    (100 * Math.max(...checks.map((check) => check[figure]))).toFixed(2),
  );
  printRow(rules.name, checks.length, ...worst);
}

/** Two Markdown tables, a row at a time. */
export function printOdds(seeds: readonly number[]): void {
  console.log(`Games a row: ${seeds.length}. Times are CPU time, and gaps are in points.`);
  console.log();
  printHead('Rules', 'Review on quick odds (s)', 'Review (s)', 'Slowest hint (ms)');
  for (const rules of RULE_SETS) printCost(rules, seeds, 1);
  for (const rules of HOUSE_RULES) printCost(rules, seeds, 7);
  console.log();
  printHead('Rules', 'Positions', 'Worst gap, quick odds', 'Worst gap', 'Widest margin');
  for (const rules of [SEA_BATTLE, ...HOUSE_RULES]) printError(rules, seeds);
}
