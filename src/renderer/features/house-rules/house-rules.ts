import { ok, refuse, type Result } from '../../../core/result';
import { packFleet } from '../../../core/rules/packing';
import { LIMITS, RULE_SETS, type Rules } from '../../../core/rules/rules';
import { rulesName } from '../../../locales/translate';
import { isTooLong, sameName, tidyName } from '../../../core/rules/names';

/** Tidies a preset's names, and accepts it if it can be told from the `others` and played. */
export function checkPreset(draft: Rules, others: readonly Rules[]): Result<Rules> {
  const name = tidyName(draft.name);
  if (name === '') return refuse('preset-unnamed');
  if (isTooLong(name)) return refuse('preset-name-too-long', { most: LIMITS.nameLength });
  if ([...RULE_SETS, ...others].some((rules) => sameName(rules.name, name)))
    return refuse('preset-name-taken', { name: rulesName(name) });
  if (others.length >= LIMITS.presets) return refuse('too-many-presets', { most: LIMITS.presets });

  const fleet = draft.fleet.map((ship) => ({ name: tidyName(ship.name), length: ship.length }));
  for (const [index, ship] of fleet.entries()) {
    if (ship.name === '') return refuse('ship-unnamed', { number: index + 1 });
    if (isTooLong(ship.name))
      return refuse('ship-name-too-long', { number: index + 1, most: LIMITS.nameLength });
    if (fleet.some((other) => sameName(other.name, ship.name) && other.length !== ship.length))
      return refuse('ship-lengths-differ', { ship: ship.name });
  }
  const rules = { ...draft, name, fleet };
  const packed = packFleet(rules);
  return packed.ok ? ok(rules) : packed;
}
