import { berthChoices, type Berth } from '../../rules/packing';
import type { Rules } from '../../rules/rules';

/** Every place where the fleet's ships could lie. A berth is known by its index in `berths`. */
export interface Waters {
  readonly berths: readonly Berth[];
  /** For each ship of the fleet, its berths. Ships of one length share them. */
  readonly choices: readonly (readonly number[])[];
  /** For each cell, the berths that cover it. */
  readonly through: readonly (readonly number[])[];
}

export function watersOf(rules: Rules): Waters {
  const choices = berthChoices(rules);
  const berths = [...new Set(choices)].flat();
  const through = Array.from({ length: rules.size ** 2 }, (): number[] => []);
  const indices = new Map<Berth, number>();
  for (const [index, berth] of berths.entries()) {
    indices.set(berth, index);
    for (const cell of berth.cells) through[cell]!.push(index);
  }
  return {
    berths,
    through,
    choices: choices.map((choice) => choice.map((berth) => indices.get(berth)!)),
  };
}
