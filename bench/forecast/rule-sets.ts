import {
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../../src/core/rules/rules';
import { customRules } from '../../src/core/testing';

/** So many hunts for the fit, and so many games for the calibration. Dearer rules have fewer. */
export interface Quota {
  readonly rules: Rules;
  readonly hunts: number;
  readonly games: number;
}

const house = (lengths: number[], changes: Partial<Rules>): Quota => ({
  rules: customRules(lengths, changes),
  hunts: 0,
  games: 294,
});

/** Pure chance needs no fit. House rules have no part in it, to show how far the forecast carries. */
export const QUOTAS: readonly Quota[] = [
  { rules: CLASSIC, hunts: 630, games: 1960 },
  { rules: SALVO, hunts: 420, games: 784 },
  { rules: BATTLE_BOATS_MIXED, hunts: 420, games: 784 },
  { rules: SEA_BATTLE, hunts: 210, games: 392 },
  { rules: BATTLE_BOATS, hunts: 0, games: 784 },
  house([4, 3, 2], { name: 'Small', size: 7, turn: 'again' }),
  house([4, 3, 2, 2], { name: 'Apart', size: 8, turn: 'salvo', touching: false }),
  house([6, 4, 3, 2], { name: 'Large', size: 13, namesHits: true }),
];
