import type { Berth } from '../../rules/slots';
import type { Mooring } from '../../analysis/odds/position';

/** An account of how a player places fleets, fitted to those that they have shown. */
export interface Theory {
  /** Its credit before any fleet was seen, times how much better than chance it foretold them. */
  readonly credit: number;
  /** How many times likelier than chance it makes a layout. */
  readonly favourOf: (mooring: Mooring) => number;
  /** No layout is favoured less. */
  readonly leastFavour: number;
  /** Roughly how much a berth adds to a layout's favour, to steer sampling. */
  readonly appealOf: (berth: Berth) => number;
  /** The chance that it gives to a fleet whose ships are all apart. */
  readonly apart: number;
}

export function sumOf<T>(items: readonly T[], value: (item: T, index: number) => number): number {
  let sum = 0;
  for (let index = 0; index < items.length; index++) sum += value(items[index]!, index);
  return sum;
}

export function productOf<T>(items: readonly T[], value: (item: T) => number): number {
  let product = 1;
  for (const item of items) product *= value(item);
  return product;
}
