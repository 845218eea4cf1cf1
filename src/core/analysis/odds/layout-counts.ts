import type { Slot } from '../../rules/slots';
import type { SlotLayout } from './position';

/** A ship in an `ignored` slot takes up room, but adds to no cell's chance. */
export type CountedSlot = Slot & { readonly ignored?: true };

/** A number of layouts, and how many of them put a ship on each cell. Either may be an estimate. */
export class LayoutCounts {
  layouts = 0;
  readonly covering: Float64Array;

  constructor(size: number) {
    this.covering = new Float64Array(size * size);
  }

  /** Notes that so many layouts use `slot`, without adding to their total. */
  addCoverage({ cells, ignored }: CountedSlot, layouts: number): void {
    if (!ignored) for (const cell of cells) this.covering[cell]! += layouts;
  }

  add(layout: SlotLayout, weight: number): void {
    this.layouts += weight;
    for (const slot of layout) this.addCoverage(slot, weight);
  }

  addScaled(other: LayoutCounts, times: number): void {
    this.layouts += other.layouts * times;
    for (let cell = 0; cell < this.covering.length; cell++)
      this.covering[cell]! += other.covering[cell]! * times;
  }

  chances(): number[] {
    return Array.from(this.covering, (layouts) => Math.min(1, layouts / this.layouts));
  }
}
