import type { SlotLayout } from '../analysis/odds/position';
import type { Slot } from '../rules/slots';
import { productOf, sumOf } from '../sums';
import type { UniformSample, HabitModel } from './model';
import { isApart } from './traits';

/** How much a slot resembles what a player did before. Any scale will do. */
type Similarity = (
  fleets: readonly SlotLayout[],
  uniformSample: UniformSample,
) => (slot: Slot) => number;

const sameSlot: Similarity = (fleets, { usage }) => {
  const times = new Map<Slot, number>();
  for (const slot of fleets.flat()) times.set(slot, (times.get(slot) ?? 0) + 1);
  return (slot) => (times.get(slot) ?? 0) / usage.get(slot)!;
};

const sameCells: Similarity = (fleets) => {
  const times: number[] = [];
  for (const { cells } of fleets.flat())
    for (const cell of cells) times[cell] = (times[cell] ?? 0) + 1;
  return ({ cells }) => sumOf(cells, (cell) => times[cell] ?? 0) ** 2;
};

/** Mixtures: `mixingWeight` is the share of ships that go back to a favourite, and the rest go anywhere. */
const HYPOTHESES = [
  { similarity: sameSlot, mixingWeight: 0.5, priorChance: 0.02 },
  { similarity: sameCells, mixingWeight: 0.4, priorChance: 0.03 },
  { similarity: sameCells, mixingWeight: 0.85, priorChance: 0.02 },
];

/** That the player has favourite slots, or favourite parts of the board. */
export function favouriteModels(
  uniformSample: UniformSample,
  fleets: readonly SlotLayout[],
): HabitModel[] {
  const apart = sumOf(uniformSample.samples, ({ layout, share }) => (isApart(layout) ? share : 0));
  return HYPOTHESES.map(({ similarity, mixingWeight, priorChance }) => {
    const slotWeightsAfter = (games: number): ((slot: Slot) => number) =>
      slotWeightsFrom(
        uniformSample,
        similarity(fleets.slice(0, games), uniformSample),
        mixingWeight,
      );
    // Prequential evidence: each fleet is predicted from those before it only.
    let evidence = priorChance;
    for (let game = 1; game < fleets.length; game++)
      evidence *= productOf(fleets[game]!, slotWeightsAfter(game));
    const proposalWeightOf = slotWeightsAfter(fleets.length);
    const priorWeightOf = (layout: SlotLayout): number => productOf(layout, proposalWeightOf);
    return { evidence, priorWeightOf, minPriorWeight: 0, proposalWeightOf, apart };
  });
}

/** Scales a similarity so that a ship placed by chance has a weight of 1 on average. */
function slotWeightsFrom(
  { usage }: UniformSample,
  similarityOf: (slot: Slot) => number,
  mixingWeight: number,
): (slot: Slot) => number {
  const byLength: { ships: number; similarity: number }[] = [];
  for (const [slot, chance] of usage) {
    const totals = (byLength[slot.cells.length] ??= { ships: 0, similarity: 0 });
    totals.ships += chance;
    totals.similarity += chance * similarityOf(slot);
  }
  const weights = new Map<Slot, number>();
  for (const slot of usage.keys()) {
    const { ships, similarity } = byLength[slot.cells.length]!;
    if (similarity > 0)
      weights.set(
        slot,
        1 - mixingWeight + (mixingWeight * similarityOf(slot) * ships) / similarity,
      );
  }
  return (slot) => weights.get(slot) ?? 1;
}
