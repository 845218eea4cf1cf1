// The fleet of a preset, as it is edited in place. Ships that share a name share a weapon.
import { sameName, tidyName } from '../../../core/rules/names';
import type { ShipClass } from '../../../core/rules/rules';
import { WEAPON_NAMES, type WeaponName } from '../../../core/rules/weapons';

export type ShipDraft = { -readonly [Key in keyof ShipClass]: ShipClass[Key] };

/** With the ship itself, if it is in the fleet. */
export const namesakesOf = (fleet: readonly ShipDraft[], { name }: ShipClass): ShipDraft[] =>
  fleet.filter((other) => sameName(tidyName(other.name), tidyName(name)));

export function addShip(fleet: ShipDraft[]): void {
  const boat = { name: 'Boat', length: 1 };
  fleet.push({ ...boat, weapon: namesakesOf(fleet, boat)[0]?.weapon });
}

export function setWeapon(
  fleet: ShipDraft[],
  ship: ShipClass,
  weapon: WeaponName | undefined,
): void {
  for (const namesake of namesakesOf(fleet, ship)) namesake.weapon = weapon;
}

/** Deals the weapons out in their usual order, which turns Classic's fleet into Arsenal's. */
export function armFleet(fleet: ShipDraft[]): void {
  const classes = fleet.filter((ship) => namesakesOf(fleet, ship)[0] === ship);
  for (const [index, ship] of classes.entries())
    setWeapon(fleet, ship, WEAPON_NAMES[index % WEAPON_NAMES.length]);
}

export function disarmFleet(fleet: ShipDraft[]): void {
  for (const ship of fleet) delete ship.weapon;
}
