import { admiralMean } from '../opponents/trial';
import { dailyChallenge } from './daily';

/** Players compare pars, so this never changes: a test pins them. */
const PAR_GAMES = 20;

/** Admiral's mean shots against a date's fleet. It takes seconds, so it belongs in a worker. */
export function dailyPar(date: string): number {
  const { rules, layout } = dailyChallenge(date);
  return admiralMean(rules, layout, PAR_GAMES);
}
