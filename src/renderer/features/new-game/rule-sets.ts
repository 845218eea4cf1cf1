import { weaponsOn } from '../../../core/game/arsenal';
import {
  ARSENAL,
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  QUICK,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../../../core/rules/rules';
import { list, sentences } from '../../../locales/format';
import { translate, weaponName, type Label } from '../../../locales/translate';

/** Rules on offer. A player's own preset has no summary and no usual length. */
export interface RuleSet {
  readonly rules: Rules;
  readonly summary?: Label;
  readonly minutes?: number;
}

/** From Lieutenant's mean shots in docs/developers/benchmarks.md: 6 s a shot, and 30 s to place. */
const minutesFor = (shots: number, seconds = 6): number => Math.round((shots * seconds + 30) / 60);

export const QUICK_SET = {
  rules: QUICK,
  summary: 'rules-summary.quick',
  minutes: minutesFor(22),
} as const;

export const STANDARD_RULE_SETS: readonly RuleSet[] = [
  QUICK_SET,
  { rules: CLASSIC, summary: 'rules-summary.classic', minutes: minutesFor(62) },
  // The turns of a game between two Lieutenants, with longer to choose each.
  { rules: ARSENAL, summary: 'rules-summary.arsenal', minutes: minutesFor(33, 10) },
  { rules: BATTLE_BOATS, summary: 'rules-summary.battle-boats', minutes: minutesFor(54) },
  {
    rules: BATTLE_BOATS_MIXED,
    summary: 'rules-summary.battle-boats-mixed',
    minutes: minutesFor(49),
  },
  { rules: SALVO, summary: 'rules-summary.salvo', minutes: minutesFor(65) },
  { rules: SEA_BATTLE, summary: 'rules-summary.sea-battle', minutes: minutesFor(63) },
];

export const ruleSetsWith = (houseRules: readonly Rules[]): RuleSet[] => [
  ...STANDARD_RULE_SETS,
  ...houseRules.map((rules) => ({ rules })),
];

export const ruleSetNamed = (options: readonly RuleSet[], name: string): RuleSet =>
  options.find(({ rules }) => rules.name === name) ?? QUICK_SET;

export function describeRules(rules: Rules): string {
  const { size, fleet, turn, touching, namesHits, islands = [] } = rules;
  const weapons = weaponsOn(fleet).map(weaponName);
  return sentences(
    translate(`rules-summary.own-${turn}`, { ships: fleet.length, size, touching, namesHits }),
    islands.length > 0 && translate('rules-summary.islands', { cells: islands.length }),
    weapons.length > 0 && translate('rules-summary.weapons', { weapons: list(weapons) }),
  );
}
