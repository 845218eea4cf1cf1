import type { Level } from '../../../core/game/sides';
import {
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../../../core/rules/rules';
import { translate, type Label } from '../../../locales/translate';

/** Rules on offer on the New game screen. */
export interface RuleSet {
  readonly rules: Rules;
  /** A player's own preset has none, and is described from its rules. */
  readonly summary?: Label;
  readonly firstOpponent: Level;
}

export const CLASSIC_SET: RuleSet = {
  rules: CLASSIC,
  summary: 'rules-summary.classic',
  firstOpponent: 'captain',
};

export const STANDARD_RULE_SETS: readonly RuleSet[] = [
  CLASSIC_SET,
  { rules: BATTLE_BOATS, summary: 'rules-summary.battle-boats', firstOpponent: 'cadet' },
  {
    rules: BATTLE_BOATS_MIXED,
    summary: 'rules-summary.battle-boats-mixed',
    firstOpponent: 'cadet',
  },
  { rules: SALVO, summary: 'rules-summary.salvo', firstOpponent: 'captain' },
  { rules: SEA_BATTLE, summary: 'rules-summary.sea-battle', firstOpponent: 'captain' },
];

export const ruleSetsWith = (houseRules: readonly Rules[]): RuleSet[] => [
  ...STANDARD_RULE_SETS,
  ...houseRules.map((rules): RuleSet => ({ rules, firstOpponent: 'captain' })),
];

export const describeRules = ({ size, fleet, turn, touching, namesHits }: Rules): string =>
  translate(`rules-summary.own-${turn}`, { ships: fleet.length, size, touching, namesHits });
