export type HullKind =
  'carrier' | 'battleship' | 'cruiser' | 'destroyer' | 'submarine' | 'patrol' | 'boat';

/** Tried in order, so that a Patrol Boat is not taken for a plain boat. */
const BY_NAME: readonly (readonly [RegExp, HullKind])[] = [
  [/carrier/i, 'carrier'],
  [/cruiser/i, 'cruiser'],
  [/battleship|dreadnought/i, 'battleship'],
  [/destroyer|frigate|corvette/i, 'destroyer'],
  [/\bsub(marine)?\b|\bu-?boat/i, 'submarine'],
  [/patrol|torpedo|gunboat/i, 'patrol'],
  [/boat/i, 'boat'],
];

const BY_LENGTH: readonly HullKind[] = ['boat', 'patrol', 'cruiser', 'battleship'];

/** The drawing for a ship: by its name where that is known, otherwise by its length. */
export function hullKind(name: string, length: number): HullKind {
  const named = BY_NAME.find(([pattern]) => pattern.test(name));
  return named?.[1] ?? BY_LENGTH[length - 1] ?? 'carrier';
}
