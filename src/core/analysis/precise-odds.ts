// The odds that a player is shown and graded by. They may take far more work than an opponent's.
import { createRandom } from '../random';
import { allCells, transformCell, type Cell } from '../rules/grid';
import { targetShip } from '../rules/objective';
import type { Rules } from '../rules/rules';
import { cellsSettledBy, type Observation } from '../rules/shots';
import { countedOddsOf, exactOddsOf, type CountedOdds, type Odds } from './odds';
import { countWithContacts } from './odds/contacts';
import { LayoutCounts, type CountedSlot } from './odds/layout-counts';
import type { Position } from './odds/position';
import { LayoutSampler } from './odds/sampler';
import { converge } from './odds/converge';
import { SlotTable } from './odds/slot-table';
import { positionToWin } from './odds/target';

export interface PreciseOdds extends Odds {
  /** How far any chance may be from the truth: 0 if exact, and over a point only on a crowded board. */
  readonly margin: number;
}

const DRAWS_A_BATCH = 500;
const MOST_BATCHES = 800;

/** As near as an estimate may come to 0 or 1. */
const EPSILON = 1e-6;

/**
 * Like `oddsOf`, but a chance is 0 or 1 only where that is proved. Where one named ship must sink,
 * the open cells' chances are that ship's.
 */
export function preciseOddsOf(
  rules: Rules,
  observations: readonly Observation[],
): PreciseOdds & CountedOdds {
  const position = positionToWin(rules, observations);
  const ofAnyShip = targetShip(rules.objective) === undefined;
  const exact = (ofAnyShip ? boatsOnlyOdds(position) : undefined) ?? exactOddsOf(position);
  return exact ? { ...exact, margin: 0 } : preciseEstimate(rules, observations, position);
}

/** Samples until every cell is within a point, or the work allowed is spent. */
export function preciseEstimate(
  rules: Rules,
  observations: readonly Observation[],
  position = positionToWin(rules, observations),
): PreciseOdds & CountedOdds {
  const sampler = new LayoutSampler(position, createRandom(observations.length));
  const symmetries = symmetriesOf(rules, position, observations);
  // The first batch only teaches the sampler.
  sampler.batch(DRAWS_A_BATCH);
  const { counts, margin } = converge(rules.size, MOST_BATCHES, () =>
    symmetrised(rules.size, sampler.batch(DRAWS_A_BATCH), symmetries),
  );
  const estimate = counts.layouts > 0 ? counts.chances() : countedOddsOf(position).chances;
  const chances = clampUnproved(estimate, provedIn(position));
  return { chances, exact: false, margin, layouts: counts.layouts };
}

/** Once only one-cell ships that may lie anywhere are afloat, only contacts tell open cells apart. */
function boatsOnlyOdds(position: Position): CountedOdds | undefined {
  const { size, touching, afloat, hits } = position;
  if (!touching || afloat[0]?.length !== 1) return undefined;
  const wreckLayouts = exactOddsOf({ ...position, afloat: [], contacts: [] })?.layouts;
  if (!wreckLayouts) return undefined;
  const waysIn = (cells: number): number =>
    afloat.reduce((ways, _, placed) => ways * (cells - placed), wreckLayouts);
  const allWays = waysIn(afloat[0].slots.length);
  const shares = countWithContacts(position, (term) => {
    const open = term.afloat[0]!.slots;
    const boats = new LayoutCounts(size);
    boats.layouts = waysIn(open.length) / allWays;
    for (const slot of open) boats.addCoverage(slot, boats.layouts * (afloat.length / open.length));
    for (const cell of hits) boats.covering[cell] = boats.layouts;
    return boats;
  });
  if (!shares?.layouts) return undefined;
  return { chances: shares.chances(), exact: true, layouts: shares.layouts * allWays };
}

/** Keeps an estimate short of 0 and 1, but for the cells that `proved` gives a chance. */
export const clampUnproved = (
  chances: readonly number[],
  proved: (cell: Cell) => number | undefined,
): number[] =>
  chances.map((chance, cell) => proved(cell) ?? Math.min(Math.max(chance, EPSILON), 1 - EPSILON));

const countedCells = ({ cells, ignored }: CountedSlot): readonly Cell[] => (ignored ? [] : cells);

/** A cell is empty if no slot covers it, and certain if every slot that explains some hit or contact does. */
function provedIn(position: Position): (cell: Cell) => number | undefined {
  const { slots, constraints, contacts } = new SlotTable(position);
  const possible = new Set(slots.flatMap(countedCells));
  const wrecks = position.sunk.flatMap((wreck) => wreck.slots);
  const certain = new Set(position.hits);
  const liveHits = constraints.filter(
    ({ cell }) => cell !== null && !wrecks.some(({ cells }) => cells.includes(cell)),
  );
  for (const { candidates } of [...liveHits, ...contacts]) {
    const runs = candidates.map((number) => countedCells(slots[number]!));
    for (const other of runs[0] ?? [])
      if (runs.every((run) => run.includes(other))) certain.add(other);
  }
  return (cell) => (certain.has(cell) ? 1 : possible.has(cell) ? undefined : 0);
}

/** The turns and reflections of the board that leave its answers and islands as they are, as maps of cells. */
function symmetriesOf(
  { islands = [] }: Rules,
  { size, hits, contacts }: Position,
  observations: readonly Observation[],
): Cell[][] {
  const settled = new Set([...islands, ...observations.flatMap(cellsSettledBy)]);
  const isContact = (area: readonly Cell[]): boolean =>
    contacts.some((it) => it.length === area.length && it.every((cell) => area.includes(cell)));
  const keepsAnswers = (image: readonly Cell[]): boolean =>
    hits.every((cell) => image[cell] === cell) &&
    [...settled].every((cell) => settled.has(image[cell]!)) &&
    contacts.every((area) => isContact(area.map((cell) => image[cell]!)));
  return [0, 1, 2, 3, 4, 5, 6, 7]
    .map((symmetry) => allCells(size).map((cell) => transformCell(size, symmetry, cell)))
    .filter(keepsAnswers);
}

/** Gives cells that mirror each other the same count. */
function symmetrised(size: number, counts: LayoutCounts, symmetries: Cell[][]): LayoutCounts {
  const even = new LayoutCounts(size);
  even.layouts = counts.layouts;
  for (const image of symmetries)
    for (let cell = 0; cell < image.length; cell++)
      even.covering[cell]! += counts.covering[image[cell]!]! / symmetries.length;
  return even;
}
