import type { SlotLayout } from '../../analysis/odds/position';
import type { Slot } from '../../rules/slots';

/** An account of how a player places fleets, fitted to those that they have shown. */
export interface HabitModel {
  /** Its credit before any fleet was seen, times how much better than chance it foretold them. */
  readonly credit: number;
  /** How many times likelier than chance it makes a layout. */
  readonly favourOf: (layout: SlotLayout) => number;
  /** No layout is favoured less. */
  readonly leastFavour: number;
  /** Roughly how much a slot adds to a layout's favour, to steer sampling. */
  readonly appealOf: (slot: Slot) => number;
  /** The chance that it gives to a fleet whose ships are all apart. */
  readonly apart: number;
}
