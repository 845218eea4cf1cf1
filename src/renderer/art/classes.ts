export type ShipClass =
  'carrier' | 'battleship' | 'cruiser' | 'destroyer' | 'submarine' | 'patrol' | 'boat';

/** Tried in order, so that a Patrol Boat is not taken for a plain boat. */
const BY_NAME: readonly (readonly [RegExp, ShipClass])[] = [
  [/carrier/i, 'carrier'],
  [/cruiser/i, 'cruiser'],
  [/battleship|dreadnought/i, 'battleship'],
  [/destroyer|frigate|corvette/i, 'destroyer'],
  [/\bsub(marine)?\b|\bu-?boat/i, 'submarine'],
  [/patrol|torpedo|gunboat/i, 'patrol'],
  [/boat/i, 'boat'],
];

const BY_LENGTH: readonly ShipClass[] = ['boat', 'patrol', 'cruiser', 'battleship'];

/** The drawing for a ship: by its name where that is known, otherwise by its length. */
export function shipClass(name: string, length: number): ShipClass {
  const named = BY_NAME.find(([pattern]) => pattern.test(name));
  return named?.[1] ?? BY_LENGTH[length - 1] ?? 'carrier';
}
