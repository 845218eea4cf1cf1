// What the answers say of each ship. A way is a ship afloat in a place that a whole layout gives it.
import { positionAfter, type ShipOptions } from '../../analysis/odds/position';
import { memoize } from '../../memoize';
import { neighboursOf, type Cell } from '../../rules/grid';
import { targetShip } from '../../rules/objective';
import { totalLength, type Rules } from '../../rules/rules';
import type { Observation } from '../../rules/shots';
import type { Slot } from '../../rules/slots';
import type { Room, Run } from './schema';
import { feasibleSlots } from '../../analysis/odds/search';

export interface BoardFacts {
  readonly rules: Rules;
  readonly observations: readonly Observation[];
  /** If not, the ways are those of each ship taken alone, and too many to be quoted. */
  readonly isExact: boolean;
  /** Longest first, each with its ways. */
  readonly afloat: readonly ShipOptions[];
  /** The ways of every ship afloat, so that two ships of one length count twice. */
  readonly ways: readonly Slot[];
  /** The hits that are on a sunk ship in every layout. */
  readonly wrecked: ReadonlySet<Cell>;
  /** The other hits, which may be on a ship afloat. */
  readonly unresolved: ReadonlySet<Cell>;
  /** The unresolved hits that no sunk ship can cover. */
  readonly live: ReadonlySet<Cell>;
  /** How many more hits there are than the sunk ships have cells. */
  readonly spare: number;
}

const cellsUnder = (ships: readonly ShipOptions[]): Set<Cell> =>
  new Set(ships.flatMap(({ slots }) => slots.flatMap(({ cells }) => cells)));

/** Where one named ship must sink, only its ways count, and only the hits that are surely on it. */
function aboutTarget(facts: BoardFacts, target: ShipOptions): BoardFacts {
  const ways = target.slots;
  const live = new Set(
    [...facts.unresolved].filter((hit) => ways.every(({ cells }) => cells.includes(hit))),
  );
  return { ...facts, afloat: [target], ways, wrecked: new Set(), unresolved: live, live };
}

/** Remembered, as a salvo's shots share one. */
export const boardFactsOf = memoize(
  (rules: Rules, observations: readonly Observation[]): BoardFacts => {
    const position = positionAfter(rules, observations);
    const ships = feasibleSlots(position);
    const isExact = ships?.afloat.every(({ slots }) => slots.length > 0) ?? false;
    const { hits, sunk, afloat } = { ...position, ...(isExact && ships) };
    const [maybeSunk, maybeAfloat] = [cellsUnder(sunk), cellsUnder(afloat)];
    const target = afloat.find(({ name }) => name === targetShip(rules.objective));
    const facts = {
      rules,
      observations: [...observations],
      isExact,
      afloat,
      ways: afloat.flatMap(({ slots }) => slots),
      wrecked: new Set(hits.filter((hit) => !maybeAfloat.has(hit))),
      unresolved: new Set(hits.filter((hit) => maybeAfloat.has(hit))),
      live: new Set(hits.filter((hit) => !maybeSunk.has(hit))),
      spare: hits.length - totalLength(sunk),
    };
    return target ? aboutTarget(facts, target) : facts;
  },
  1,
);

export const slotsThrough = (ways: readonly Slot[], ...cells: Cell[]): Slot[] =>
  ways.filter((way) => cells.every((cell) => way.cells.includes(cell)));

/** The shortest run that holds `cells`, which lie in one line. */
export const runOver = (cells: readonly Cell[]): Run => ({
  from: Math.min(...cells),
  to: Math.max(...cells),
});

export function roomAt(ways: readonly Slot[], cell: Cell): Room {
  const crossing = slotsThrough(ways, cell);
  const reach = (direction: Slot['direction']): Run =>
    runOver([cell, ...crossing.flatMap((way) => (way.direction === direction ? way.cells : []))]);
  return { ways: crossing.length, across: reach('across'), down: reach('down') };
}

export const unresolvedBeside = ({ rules, unresolved }: BoardFacts, cell: Cell): Cell[] =>
  neighboursOf(rules.size, cell).filter((near) => unresolved.has(near));

/** The unresolved hits next to `cell` that one ship could cover along with it. */
export const hitsFollowedBy = (facts: BoardFacts, cell: Cell): Cell[] =>
  unresolvedBeside(facts, cell).filter((hit) => slotsThrough(facts.ways, cell, hit).length > 0);

/** Whether a shot at `cell` is after a damaged ship: it follows a hit, or no other ship could be there. */
export function isFollowUp(facts: BoardFacts, cell: Cell): boolean {
  const crossing = slotsThrough(facts.ways, cell);
  const isDamaged = ({ cells }: Slot): boolean => cells.some((own) => facts.unresolved.has(own));
  return (
    hitsFollowedBy(facts, cell).length > 0 || (crossing.length > 0 && crossing.every(isDamaged))
  );
}
