// The reasons that come from how much room the ships afloat had.
import { positionAfter } from '../../analysis/odds/position';
import { isOnEdge, marginOf, neighboursOf, placementsThrough, type Cell } from '../../rules/grid';
import { isHit, isShot, knownWater } from '../../rules/shots';
import type { Slot } from '../../rules/slots';
import { productOf, sumOf } from '../../sums';
import type { ShutOut } from './schema';
import { explains, SHARE_EXPLAINED, stretchesFrom, type ReasonFinder } from './shot-comparison';
import { roomAt, runOver, slotsThrough, type BoardFacts } from './board-facts';
import { feasibleSlots } from '../../analysis/odds/search';

export const noRoom: ReasonFinder = ({ rules, observations, afloat, wrecked }, { cell }) => {
  const misses = observations
    .filter(isShot)
    .filter((shot) => !isHit(shot))
    .map((shot) => shot.cell);
  const closed = new Set([...misses, ...wrecked, ...knownWater(rules, observations)]);
  const [across, down] = stretchesFrom(rules.size, cell, (near) => !closed.has(near));
  const { name: ship, length } = afloat.at(-1)!;
  if (Math.max(across.length, down.length) + 1 >= length) return null;
  return {
    code: 'no-room',
    across: runOver([cell, ...across]),
    down: runOver([cell, ...down]),
    ship,
    length,
  };
};

export const ruledOut: ReasonFinder = ({ ways }, { cell, chance }) =>
  chance === 0 || slotsThrough(ways, cell).length === 0 ? { code: 'ruled-out' } : null;

export const boatsOnly: ReasonFinder = ({ ways, afloat }, { cell, better }) => {
  const longer = ways.filter(({ cells }) => cells.length > 1);
  const there = roomAt(longer, better);
  const fitsBoat = afloat.at(-1)!.length === 1 && slotsThrough(ways, cell).length > 0;
  return fitsBoat && there.ways > 0 && slotsThrough(longer, cell).length === 0
    ? { code: 'boats-only', there }
    : null;
};

const waysOnEmptyBoard = ({ rules, afloat }: BoardFacts, cell: Cell): number =>
  sumOf(afloat, ({ length }) => placementsThrough(rules.size, cell, length).length);

/** Blames whichever took the largest share of the ways: the edge, the next cells' misses, or the rest. */
export const littleRoom: ReasonFinder = (facts, choice) => {
  const { rules, observations, ways } = facts;
  const { cell, better } = choice;
  const [here, there] = [roomAt(ways, cell), roomAt(ways, better)];
  if (!explains(here.ways, there.ways, choice)) return null;

  const sides = neighboursOf(rules.size, cell);
  const beside = observations
    .filter(isShot)
    .filter((shot) => !isHit(shot) && sides.includes(shot.cell));
  const others = observations.filter((it) => !beside.some((miss) => miss === it));
  const unmissed = feasibleSlots(positionAfter(rules, others), ({ cells }) => cells.includes(cell));
  if (!unmissed) return { code: 'cramped', here, there };
  const before = sumOf(unmissed.afloat, ({ slots }) => slots.length);

  const leftByMisses = here.ways / before;
  const leftByEdge = waysOnEmptyBoard(facts, cell) / waysOnEmptyBoard(facts, better);
  const leftByRest = before / there.ways / leftByEdge;
  if (leftByMisses < Math.min(leftByEdge, leftByRest, 1)) {
    const misses = beside.map((shot) => shot.cell);
    return { code: 'beside-miss', misses, lost: before - here.ways, here, there };
  }
  const isEdge = leftByEdge < Math.min(leftByRest, 1) && !isOnEdge(rules.size, better);
  return { code: isEdge ? 'edge' : 'cramped', here, there };
};

/** A ship with few ways left weighs more than a plain count of everyone's ways shows. */
export const corneredShip: ReasonFinder = ({ afloat }, { cell, chance, better, betterChance }) => {
  const [best] = afloat
    .map(({ name, slots }) => {
      const [here, there] = [roomAt(slots, cell), roomAt(slots, better)];
      const namesakes = afloat.filter((ship) => ship.name === name).length;
      const gap = (namesakes * (there.ways - here.ways)) / slots.length;
      return { gap, evidence: { ship: name, total: slots.length, here, there } };
    })
    .sort((a, b) => b.gap - a.gap);
  return best && best.gap >= SHARE_EXPLAINED * (betterChance - chance)
    ? { code: 'cornered-ship', ...best.evidence }
    : null;
};

/** Where ships may not touch, more layouts have a ship where it is least in the others' way. */
export const keepingApart: ReasonFinder = ({ rules, ways, afloat }, choice) => {
  if (rules.touching || afloat.length < 2) return null;
  const shutOut = (slots: readonly Slot[], cell: Cell): ShutOut => {
    const round = marginOf(rules.size, [cell]);
    const shut = slots.filter(
      ({ cells }) => !cells.includes(cell) && cells.some((own) => round.includes(own)),
    );
    return {
      ways: shut.length,
      cells: round.filter((near) => slotsThrough(shut, near).length > 0),
    };
  };
  const ships = afloat.map(({ name, slots }) => ({
    ship: name,
    total: slots.length,
    byCell: shutOut(slots, choice.cell),
    byBetter: shutOut(slots, choice.better),
  }));
  const weight = (cell: Cell, by: 'byCell' | 'byBetter'): number =>
    slotsThrough(ways, cell).length * productOf(ships, (ship) => 1 - ship[by].ways / ship.total);
  const gap = ({ byCell, byBetter, total }: (typeof ships)[number]): number =>
    (byCell.ways - byBetter.ways) / total;
  const worst = ships.toSorted((a, b) => gap(b) - gap(a))[0]!;
  return gap(worst) > 0 &&
    explains(weight(choice.cell, 'byCell'), weight(choice.better, 'byBetter'), choice)
    ? { code: 'keeping-apart', ...worst }
    : null;
};
