import {
  ARSENAL,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  QUICK,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../../src/core/rules/rules';

/**
 * So many hunts for the fit, and so many rounds for the calibration. Dearer rules have fewer.
 * With weapons, each hunt is a whole game.
 */
export interface Quota {
  readonly rules: Rules;
  readonly hunts: number;
  readonly rounds: number;
}

/** Pure chance is exact, and needs neither. Quick is left out of the fit, and Sea Battle has no forecast. */
export const QUOTAS: readonly Quota[] = [
  { rules: QUICK, hunts: 0, rounds: 60 },
  { rules: CLASSIC, hunts: 630, rounds: 22 },
  { rules: ARSENAL, hunts: 980, rounds: 980 },
  { rules: SALVO, hunts: 420, rounds: 980 },
  { rules: BATTLE_BOATS_MIXED, hunts: 420, rounds: 60 },
  { rules: SEA_BATTLE, hunts: 210, rounds: 0 },
];
