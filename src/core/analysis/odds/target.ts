// Where one named ship must sink, the odds that matter are that ship's own.
import { targetShip } from '../../rules/objective';
import type { Rules } from '../../rules/rules';
import type { Observation } from '../../rules/shots';
import type { Slot } from '../../rules/slots';
import type { CountedSlot } from './layout-counts';
import { positionAfter, type Position, type ShipOptions } from './position';

/**
 * The position whose odds are those of a ship that must sink. Beside a named ship, the others still
 * take up room and explain hits, so the layouts are the same, but they add to no cell's chance.
 */
export function positionToWin(rules: Rules, observations: readonly Observation[]): Position {
  const position = positionAfter(rules, observations);
  const target = targetShip(rules.objective);
  if (target === undefined) return position;

  // Ships that shared their slots must go on sharing them, to be seen as interchangeable.
  const copies = new Map<Slot, CountedSlot>();
  function ignored(slot: Slot): Slot {
    if (!copies.has(slot)) copies.set(slot, { ...slot, ignored: true });
    return copies.get(slot)!;
  }
  const besideTarget = (ship: ShipOptions): ShipOptions =>
    ship.name === target ? ship : { ...ship, slots: ship.slots.map(ignored) };
  const { sunk, afloat } = position;
  return { ...position, sunk: sunk.map(besideTarget), afloat: afloat.map(besideTarget) };
}
