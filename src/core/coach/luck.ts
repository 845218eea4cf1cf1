// Admiral hides its fleet where shots are slow to come, which the plain odds would count as bad luck.
import { countedOddsOf, type CountedOdds } from '../analysis/odds';
import { positionAfter, type SlotWeight } from '../analysis/odds/position';
import { cellsCovered } from '../game/arsenal';
import { hideFleet } from '../opponents/hiding';
import type { FiringOrder } from '../opponents/hiding/past-hunts';
import { createRandom } from '../random';
import type { Rules } from '../rules/rules';
import { isHit, type Observation } from '../rules/shots';
import type { Layout } from '../rules/placement';
import type { Slot } from '../rules/slots';
import { WEAPONS } from '../rules/weapons';
import { sumOf } from '../sums';
import { foundBy, isWeaponStep, struckIn, type Step } from './steps';

/** Fleets are drawn until their boards hold this many cells: 200 of 10×10. */
const CELLS_DRAWN = 20_000;
/** Added to each slot's count, so that none is ruled out for not having been drawn. */
const UNSEEN = 0.2;

/** How much Admiral favours each slot, knowing the player's earlier `hunts`. */
export function hidingWeights(rules: Rules, hunts: readonly FiringOrder[]): SlotWeight {
  const keyOf = (length: number, { cell, direction }: Layout[number]): string =>
    length === 1 ? `${cell}` : `${length} ${cell} ${direction}`;
  const counts = new Map<string, number>();
  for (let draw = 0; draw < CELLS_DRAWN / rules.size ** 2; draw++) {
    const fleet = hideFleet('admiral', rules, hunts, createRandom(draw));
    for (const [ship, placement] of fleet.ok ? fleet.value.entries() : []) {
      const key = keyOf(rules.fleet[ship]!.length, placement);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const weights = new Map<Slot, number>();
  return (slot) => {
    if (!weights.has(slot))
      weights.set(slot, UNSEEN + (counts.get(keyOf(slot.cells.length, slot)) ?? 0));
    return weights.get(slot)!;
  };
}

/** One side's hits, less those expected of a fleet that is hidden by these weights. */
export function luckAgainst(rules: Rules, weightOf: SlotWeight, steps: readonly Step[]): number {
  const oddsAfter = (observations: readonly Observation[]): CountedOdds =>
    countedOddsOf({ ...positionAfter(rules, observations), weightOf });

  function expectedOf(step: Step, known: readonly Observation[], odds: CountedOdds): number {
    if (!isWeaponStep(step)) return odds.chances[step.cell]!;
    const cells = cellsCovered(rules, known, step);
    const total = sumOf(cells, (cell) => odds.chances[cell]!);
    if (WEAPONS[step.weapon].kind === 'pattern' || total === 0) return total;
    // A torpedo hits unless its whole run is clear.
    const clear = oddsAfter([...known, { answer: 'clear', cells }]).layouts;
    return clear < odds.layouts ? 1 - clear / odds.layouts : 0;
  }

  const striking = steps.filter((step) => struckIn(step).length > 0);
  return sumOf([...Map.groupBy(striking, ({ move }) => move)], ([move, volley]) => {
    const known = steps.filter((step) => step.move < move).flatMap(foundBy);
    const odds = oddsAfter(known);
    return sumOf(
      volley,
      (step) => struckIn(step).filter(isHit).length - expectedOf(step, known, odds),
    );
  });
}
