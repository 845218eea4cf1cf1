import { LIMITS, type ShipClass } from '../../core/rules/rules';

/** Like ships that are listed together under one name, by their indexes in the fleet. */
interface FleetRow extends ShipClass {
  readonly indexes: number[];
}

/** No row holds more cells than the longest ship may have, so that each drawing stays legible. */
export function fleetRows(fleet: readonly ShipClass[]): FleetRow[] {
  const rows: FleetRow[] = [];
  for (const [index, ship] of fleet.entries()) {
    const { name, length, weapon } = ship;
    const row = rows.at(-1);
    const alike = row?.name === name && row.length === length && row.weapon === weapon;
    if (alike && (row.indexes.length + 1) * length <= LIMITS.shipLength) row.indexes.push(index);
    else rows.push({ ...ship, indexes: [index] });
  }
  return rows;
}
