// The ways in which a fleet can differ from a random one.
import type { Random } from '../../random';
import type { Layout } from '../../rules/placement';
import type { Rules } from '../../rules/rules';
import { cellsBlockedBy, placementOf, slotLayoutOf, slotsFor, type Slot } from '../../rules/slots';
import { sumOf } from '../../sums';

export const LEANINGS = ['edges', 'centre', 'touching', 'apart', 'bunched', 'parallel'] as const;
export type Leaning = (typeof LEANINGS)[number];

type Fleet = readonly Slot[];

const overPairs = (fleet: Fleet, value: (a: Slot, b: Slot) => number): number =>
  sumOf(fleet, (a, index) => sumOf(fleet.slice(0, index), (b) => value(a, b)));

/** In a king's moves, so ships that touch are 1 apart. */
const distance = ({ box: a }: Slot, { box: b }: Slot): number =>
  Math.max(a.top - b.bottom, b.top - a.bottom, a.left - b.right, b.left - a.right);

const contacts = (fleet: Fleet): number => overPairs(fleet, (a, b) => Number(distance(a, b) === 1));

const inshore = (size: number, { box }: Slot): number =>
  Math.min(box.top, box.left, size - 1 - box.bottom, size - 1 - box.right);

/** Each is higher, the more a fleet leans that way. */
const MEASURES: Record<Leaning, (fleet: Fleet, size: number) => number> = {
  edges: (fleet) => sumOf(fleet, ({ edgeCells }) => edgeCells),
  centre: (fleet, size) => sumOf(fleet, (slot) => inshore(size, slot)),
  touching: contacts,
  apart: (fleet) => Number(contacts(fleet) === 0),
  bunched: (fleet) => -overPairs(fleet, distance),
  parallel: (fleet) =>
    Number(
      new Set(fleet.filter(({ cells }) => cells.length > 1).map((it) => it.direction)).size < 2,
    ),
};

export const measureOf = (leaning: Leaning, rules: Rules, layout: Layout): number =>
  MEASURES[leaning](slotLayoutOf(rules, layout), rules.size);

/** A leaning, and the share of random fleets that go at least as far. */
export interface Rarity {
  readonly leaning: Leaning;
  readonly share: number;
}

const COMMONEST_RARITY = 0.1;

/** The ways in which `layout` stands out from a `crowd` of random fleets, the rarest first. */
export function raritiesOf(rules: Rules, layout: Layout, crowd: readonly Layout[]): Rarity[] {
  return LEANINGS.map((leaning) => {
    const own = measureOf(leaning, rules, layout);
    const peers = crowd.filter((other) => measureOf(leaning, rules, other) >= own);
    return { leaning, share: peers.length / crowd.length };
  })
    .filter(({ share }) => share <= COMMONEST_RARITY)
    .sort((a, b) => a.share - b.share);
}

const TRIES_A_SHIP = 400;

/**
 * A fleet that leans as far as `layout` or further, and is otherwise random. Such fleets may be too
 * rare to draw, so it moves one ship at a time to any place that keeps the leaning.
 */
export function fleetLike(leaning: Leaning, rules: Rules, layout: Layout, random: Random): Layout {
  const { size, touching } = rules;
  let fleet = slotLayoutOf(rules, layout);
  const least = MEASURES[leaning](fleet, size);
  for (let tries = 0; tries < TRIES_A_SHIP * fleet.length; tries++) {
    const ship = random.below(fleet.length);
    const slot = random.pick(slotsFor(rules, fleet[ship]!.cells.length));
    const blocked = cellsBlockedBy(slot, touching);
    const clashes = fleet.some(
      ({ cells }, other) => other !== ship && cells.some((cell) => blocked.includes(cell)),
    );
    const moved = fleet.with(ship, slot);
    if (!clashes && MEASURES[leaning](moved, size) >= least) fleet = moved;
  }
  return fleet.map(placementOf);
}
