import type { Random } from '../../random';
import type { Layout } from '../../rules/placement';
import { cellsBlockedBy, placementOf, type Slot } from '../../rules/slots';
import type { Threat } from './simulated-search';
import type { SlotIndex } from './slot-index';

const MOVES_PER_SHIP = 150;
/** The last ship found ends the game, but the longer each stays hidden the less the enemy knows. */
const EACH_SHIP = 0.4;
/** The cost of denying the whole board. Where ships may not touch, wrecks give water away. */
const GIVEAWAY = 15;

/**
 * Moves one ship at a time by the Metropolis rule, so that a fleet comes up in proportion to the
 * exponential of its safety: good fleets are likelier, and none is ruled out. Every step is legal,
 * so on a crowded board the ships merely move less.
 */
export function sampleFleet(
  { touching, slots, choices, through }: SlotIndex,
  start: Layout,
  threats: readonly Threat[],
  crowdingCost: number,
  random: Random,
): Layout {
  const fleet = start.map(({ cell, direction }, ship) =>
    choices[ship]!.find((slot) => {
      const placement = slots[slot]!;
      return placement.cell === cell && placement.direction === direction;
    })!,
  );

  const blockers = new Uint8Array(through.length);
  let blocked = 0;
  const put = (slot: number): void => {
    for (const cell of cellsBlockedBy(slots[slot]!, touching))
      if (blockers[cell]!++ === 0) blocked++;
  };
  const lift = (slot: number): void => {
    for (const cell of cellsBlockedBy(slots[slot]!, touching))
      if (--blockers[cell]! === 0) blocked--;
  };
  const safetyNow = (): number =>
    delayOf(fleet, threats) -
    (GIVEAWAY * blocked) / blockers.length -
    (crowdingCost && crowdingCost * closePairs(fleet.map((slot) => slots[slot]!)));

  fleet.forEach(put);
  let safety = safetyNow();
  for (let move = 0; move < MOVES_PER_SHIP * fleet.length; move++) {
    const ship = move % fleet.length;
    const from = fleet[ship]!;
    const to = random.pick(choices[ship]!);
    lift(from);
    if (slots[to]!.cells.every((cell) => blockers[cell] === 0)) {
      fleet[ship] = to;
      put(to);
      const offered = safetyNow();
      if (random.fraction() < Math.exp(offered - safety)) {
        safety = offered;
        continue;
      }
      lift(to);
      fleet[ship] = from;
    }
    put(from);
  }
  return fleet.map((slot) => placementOf(slots[slot]!));
}

/** The pairs of ships that one block of 3×3 cells could both reach. */
function closePairs(ships: readonly Slot[]): number {
  let pairs = 0;
  for (const [index, { box: a }] of ships.entries())
    for (const { box: b } of ships.slice(0, index))
      if (Math.max(a.top - b.bottom, b.top - a.bottom, a.left - b.right, b.left - a.right) <= 2)
        pairs++;
  return pairs;
}

/** How long the ships in these slots keep the threats waiting. */
function delayOf(fleet: readonly number[], threats: readonly Threat[]): number {
  let delay = 0;
  for (const { search, weight } of threats) {
    let last = 0;
    let total = 0;
    for (const slot of fleet) {
      last = Math.max(last, search[slot]!);
      total += search[slot]!;
    }
    delay += weight * (last + EACH_SHIP * total);
  }
  return delay;
}
