import type { SlotLayout } from '../analysis/odds/position';
import type { Slot } from '../rules/slots';
import { productOf, sumOf } from '../sums';
import type { Baseline, HabitModel } from './model';
import { isApart } from './traits';

/** How much a slot resembles what a player did before. Any scale will do. */
type Likeness = (fleets: readonly SlotLayout[], baseline: Baseline) => (slot: Slot) => number;

const sameSlot: Likeness = (fleets, { usage }) => {
  const times = new Map<Slot, number>();
  for (const slot of fleets.flat()) times.set(slot, (times.get(slot) ?? 0) + 1);
  return (slot) => (times.get(slot) ?? 0) / usage.get(slot)!;
};

const sameCells: Likeness = (fleets) => {
  const times: number[] = [];
  for (const { cells } of fleets.flat())
    for (const cell of cells) times[cell] = (times[cell] ?? 0) + 1;
  return ({ cells }) => sumOf(cells, (cell) => times[cell] ?? 0) ** 2;
};

/** `loyalty` is the share of ships that go back to their favourites; the rest go anywhere. */
const GUESSES = [
  { likeness: sameSlot, loyalty: 0.5, priorWeight: 0.02 },
  { likeness: sameCells, loyalty: 0.4, priorWeight: 0.03 },
  { likeness: sameCells, loyalty: 0.85, priorWeight: 0.02 },
];

/** That the player has favourite slots, or favourite parts of the board. */
export function favouriteModels(baseline: Baseline, fleets: readonly SlotLayout[]): HabitModel[] {
  const apart = sumOf(baseline.samples, ({ layout, share }) => (isApart(layout) ? share : 0));
  return GUESSES.map(({ likeness, loyalty, priorWeight }) => {
    const appealAfter = (games: number): ((slot: Slot) => number) =>
      appealFrom(baseline, likeness(fleets.slice(0, games), baseline), loyalty);
    // Each fleet is foretold from those before it only.
    let credit = priorWeight;
    for (let game = 1; game < fleets.length; game++)
      credit *= productOf(fleets[game]!, appealAfter(game));
    const appealOf = appealAfter(fleets.length);
    const favourOf = (layout: SlotLayout): number => productOf(layout, appealOf);
    return { credit, favourOf, leastFavour: 0, appealOf, apart };
  });
}

/** Scales a likeness so that a ship placed by chance has an appeal of 1 on average. */
function appealFrom(
  { usage }: Baseline,
  likenessOf: (slot: Slot) => number,
  loyalty: number,
): (slot: Slot) => number {
  const byLength: { ships: number; likeness: number }[] = [];
  for (const [slot, chance] of usage) {
    const totals = (byLength[slot.cells.length] ??= { ships: 0, likeness: 0 });
    totals.ships += chance;
    totals.likeness += chance * likenessOf(slot);
  }
  const appeals = new Map<Slot, number>();
  for (const slot of usage.keys()) {
    const { ships, likeness } = byLength[slot.cells.length]!;
    if (likeness > 0)
      appeals.set(slot, 1 - loyalty + (loyalty * likenessOf(slot) * ships) / likeness);
  }
  return (slot) => appeals.get(slot) ?? 1;
}
