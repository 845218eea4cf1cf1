import type { Berth } from '../../rules/slots';
import type { Mooring } from '../../analysis/odds/position';
import type { Baseline } from './baseline';
import { productOf, sumOf, type Theory } from './habit-model';
import { isApart } from './traits';

/** How much a berth resembles what a player did before. Any scale will do. */
type Likeness = (fleets: readonly Mooring[], baseline: Baseline) => (berth: Berth) => number;

const sameBerth: Likeness = (fleets, { usage }) => {
  const times = new Map<Berth, number>();
  for (const berth of fleets.flat()) times.set(berth, (times.get(berth) ?? 0) + 1);
  return (berth) => (times.get(berth) ?? 0) / usage.get(berth)!;
};

const sameCells: Likeness = (fleets) => {
  const times: number[] = [];
  for (const { cells } of fleets.flat())
    for (const cell of cells) times[cell] = (times[cell] ?? 0) + 1;
  return ({ cells }) => sumOf(cells, (cell) => times[cell] ?? 0) ** 2;
};

/** `loyalty` is the share of ships that go back to old haunts; the rest go anywhere. */
const GUESSES = [
  { likeness: sameBerth, loyalty: 0.5, suspicion: 0.02 },
  { likeness: sameCells, loyalty: 0.4, suspicion: 0.03 },
  { likeness: sameCells, loyalty: 0.85, suspicion: 0.02 },
];

/** That the player has favourite berths, or favourite parts of the board. */
export function hauntTheories(baseline: Baseline, fleets: readonly Mooring[]): Theory[] {
  const apart = sumOf(baseline.samples, ({ mooring, share }) => (isApart(mooring) ? share : 0));
  return GUESSES.map(({ likeness, loyalty, suspicion }) => {
    const appealAfter = (games: number): ((berth: Berth) => number) =>
      appealFrom(baseline, likeness(fleets.slice(0, games), baseline), loyalty);
    // Each fleet is foretold from those before it only.
    let credit = suspicion;
    for (let game = 1; game < fleets.length; game++)
      credit *= productOf(fleets[game]!, appealAfter(game));
    const appealOf = appealAfter(fleets.length);
    const favourOf = (mooring: Mooring): number => productOf(mooring, appealOf);
    return { credit, favourOf, leastFavour: 0, appealOf, apart };
  });
}

/** Scales a likeness so that a ship placed by chance has an appeal of 1 on average. */
function appealFrom(
  { usage }: Baseline,
  likenessOf: (berth: Berth) => number,
  loyalty: number,
): (berth: Berth) => number {
  const byLength: { ships: number; likeness: number }[] = [];
  for (const [berth, chance] of usage) {
    const totals = (byLength[berth.cells.length] ??= { ships: 0, likeness: 0 });
    totals.ships += chance;
    totals.likeness += chance * likenessOf(berth);
  }
  const appeals = new Map<Berth, number>();
  for (const berth of usage.keys()) {
    const { ships, likeness } = byLength[berth.cells.length]!;
    if (likeness > 0)
      appeals.set(berth, 1 - loyalty + (loyalty * likenessOf(berth) * ships) / likeness);
  }
  return (berth) => appeals.get(berth) ?? 1;
}
