import { slotChoices } from '../../rules/packing';
import type { Rules } from '../../rules/rules';
import type { Slot } from '../../rules/slots';

/** Every place where the fleet's ships could lie. A slot is known by its index in `slots`. */
export interface SlotIndex {
  readonly touching: boolean;
  readonly slots: readonly Slot[];
  /** For each ship of the fleet, its slots. Ships of one length share them. */
  readonly choices: readonly (readonly number[])[];
  /** For each cell, the slots that cover it. */
  readonly through: readonly (readonly number[])[];
}

export function indexSlots(rules: Rules): SlotIndex {
  const choices = slotChoices(rules);
  const slots = [...new Set(choices)].flat();
  const through = Array.from({ length: rules.size ** 2 }, (): number[] => []);
  const indices = new Map<Slot, number>();
  for (const [index, slot] of slots.entries()) {
    indices.set(slot, index);
    for (const cell of slot.cells) through[cell]!.push(index);
  }
  return {
    touching: rules.touching,
    slots,
    through,
    choices: choices.map((choice) => choice.map((slot) => indices.get(slot)!)),
  };
}
