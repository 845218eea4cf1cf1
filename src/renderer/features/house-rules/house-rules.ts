import { ok, refuse, type Result } from '../../../core/result';
import { packFleet } from '../../../core/rules/packing';
import { LIMITS, RULE_SETS, type Rules } from '../../../core/rules/rules';

export const tidyName = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();

export const sameName = (a: string, b: string): boolean =>
  a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

/** Tidies a preset's names, and accepts it if it can be told from the `others` and played. */
export function checkPreset(draft: Rules, others: readonly Rules[]): Result<Rules> {
  const name = tidyName(draft.name);
  if (name === '') return refuse('bad-rules', 'Give these rules a name.');
  if ([...RULE_SETS, ...others].some((rules) => sameName(rules.name, name)))
    return refuse('bad-rules', `There are already rules called ${name}. Choose another name.`);
  if (others.length >= LIMITS.presets)
    return refuse(
      'bad-rules',
      `No more than ${LIMITS.presets} presets can be kept. Delete one first.`,
    );

  const fleet = draft.fleet.map((ship) => ({ name: tidyName(ship.name), length: ship.length }));
  for (const [index, ship] of fleet.entries()) {
    if (ship.name === '') return refuse('bad-rules', `Give ship ${index + 1} a name.`);
    if (fleet.some((other) => sameName(other.name, ship.name) && other.length !== ship.length))
      return refuse('bad-rules', `Every ${ship.name} must be the same length. Rename one of them.`);
  }
  const rules = { ...draft, name, fleet };
  const packed = packFleet(rules);
  return packed.ok ? ok(rules) : packed;
}

const TURNS: Record<Rules['turn'], string> = {
  single: 'one shot a turn',
  again: 'fire again after a hit',
  salvo: 'salvos',
};

export function describeRules({ size, fleet, turn, touching, namesHits }: Rules): string {
  const ships = `${fleet.length} ${fleet.length === 1 ? 'ship' : 'ships'} on ${size}×${size}`;
  const extras = [!touching && 'no touching', namesHits && 'hits name the ship'];
  return `${[ships, TURNS[turn], ...extras].filter(Boolean).join(', ')}.`;
}
