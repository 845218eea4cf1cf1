// Checks, saves and deletes presets of house rules.
import type { Settings } from '../../../contract/settings';
import { ok, refuse, type Result } from '../../../core/result';
import { withIslands } from '../../../core/rules/islands';
import { isTooLong, sameName, tidyName } from '../../../core/rules/names';
import { packFleet } from '../../../core/rules/packing';
import {
  allowsWeapons,
  CLASSIC,
  isArmed,
  LIMITS,
  RULE_SETS,
  type Rules,
} from '../../../core/rules/rules';
import { rulesName } from '../../../locales/translate';
import { namesakesOf } from './fleet-draft';

type Presets = Pick<Settings, 'houseRules' | 'lastGame'>;

/** Adds `rules` and chooses them. They replace the preset called `former`. */
export function withPreset(
  { houseRules, lastGame }: Presets,
  rules: Rules,
  former?: string,
): Presets {
  const index = houseRules.findIndex(({ name }) => name === former);
  return {
    houseRules: index < 0 ? [...houseRules, rules] : houseRules.with(index, rules),
    lastGame: { ...lastGame, rules: rules.name },
  };
}

export const withoutPreset = ({ houseRules, lastGame }: Presets, deleted: string): Presets => ({
  houseRules: houseRules.filter(({ name }) => name !== deleted),
  lastGame: { ...lastGame, rules: CLASSIC.name },
});

/** Tidies a preset's names, and accepts it if its name is unique and its fleet fits. */
export function checkPreset(draft: Rules, others: readonly Rules[]): Result<Rules> {
  const name = tidyName(draft.name);
  if (name === '') return refuse('preset-unnamed');
  if (isTooLong(name)) return refuse('preset-name-too-long', { most: LIMITS.nameLength });
  if ([...RULE_SETS, ...others].some((rules) => sameName(rules.name, name)))
    return refuse('preset-name-taken', { name: rulesName(name) });
  if (others.length >= LIMITS.presets) return refuse('too-many-presets', { most: LIMITS.presets });

  if (isArmed(draft) && !allowsWeapons(draft)) return refuse('weapons-need-one-shot');

  const fleet = draft.fleet.map(({ name, length, weapon }) => ({
    name: tidyName(name),
    length,
    ...(weapon && { weapon }),
  }));
  for (const [index, ship] of fleet.entries()) {
    if (ship.name === '') return refuse('ship-unnamed', { number: index + 1 });
    if (isTooLong(ship.name))
      return refuse('ship-name-too-long', { number: index + 1, most: LIMITS.nameLength });
    const namesakes = namesakesOf(fleet, ship);
    if (namesakes.some(({ length }) => length !== ship.length))
      return refuse('ship-lengths-differ', { ship: ship.name });
    if (namesakes.some(({ weapon }) => weapon !== ship.weapon))
      return refuse('ship-weapons-differ', { ship: ship.name });
  }
  const rules = withIslands({ ...draft, name, fleet }, draft.islands ?? []);
  const packed = packFleet(rules);
  return packed.ok ? ok(rules) : packed;
}
