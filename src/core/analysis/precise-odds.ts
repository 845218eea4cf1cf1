// The odds that a player is shown and graded by. They may take far more work than an opponent's.
import { createRandom } from '../random';
import { allCells, transformCell, type Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import type { Observation } from '../rules/shots';
import { countedOddsOf, exactOddsOf, type CountedOdds, type Odds } from './odds';
import { LayoutCounts } from './odds/layout-counts';
import { positionAfter, type Position } from './odds/position';
import { LayoutSampler } from './odds/sampler';
import { converge } from './odds/converge';
import { SlotTable } from './odds/slot-table';

export interface PreciseOdds extends Odds {
  /** How far any chance may be from the truth: 0 if exact, and over a point only on a crowded board. */
  readonly margin: number;
}

const DRAWS_A_BATCH = 500;
const MOST_BATCHES = 800;

/** As near as an estimate may come to 0 or 1. */
const EPSILON = 1e-6;

/** Like `oddsOf`, but a chance is 0 or 1 only where that is proved. */
export function preciseOddsOf(
  rules: Rules,
  observations: readonly Observation[],
): PreciseOdds & CountedOdds {
  const position = positionAfter(rules, observations);
  const exact = boatsOnlyOdds(position) ?? exactOddsOf(position);
  return exact ? { ...exact, margin: 0 } : preciseEstimate(rules, observations, position);
}

/** Samples until every cell is within a point, or the work allowed is spent. */
export function preciseEstimate(
  rules: Rules,
  observations: readonly Observation[],
  position = positionAfter(rules, observations),
): PreciseOdds & CountedOdds {
  const sampler = new LayoutSampler(position, createRandom(observations.length));
  const symmetries = symmetriesOf(rules.size, observations);
  // The first batch only teaches the sampler.
  sampler.batch(DRAWS_A_BATCH);
  const { counts, margin } = converge(rules.size, MOST_BATCHES, () =>
    symmetrised(rules.size, sampler.batch(DRAWS_A_BATCH), symmetries),
  );
  const estimate = counts.layouts > 0 ? counts.chances() : countedOddsOf(position).chances;
  const chances = clampUnproved(estimate, provedIn(position));
  return { chances, exact: false, margin, layouts: counts.layouts };
}

/** Once only one-cell ships that may lie anywhere are afloat, every open cell is as likely. */
function boatsOnlyOdds(position: Position): CountedOdds | undefined {
  const { size, touching, afloat, hits } = position;
  if (!touching || afloat[0]?.length !== 1) return undefined;
  const open = afloat[0].slots;
  const chances = allCells(size).map((cell) => Number(hits.includes(cell)));
  for (const { cell } of open) chances[cell] = afloat.length / open.length;
  const wreckLayouts = exactOddsOf({ ...position, afloat: [] })?.layouts;
  if (!wreckLayouts) return undefined;
  const layouts = afloat.reduce((ways, _, placed) => ways * (open.length - placed), wreckLayouts);
  return { chances, exact: true, layouts };
}

/** Keeps an estimate short of 0 and 1, but for the cells that `proved` gives a chance. */
export const clampUnproved = (
  chances: readonly number[],
  proved: (cell: Cell) => number | undefined,
): number[] =>
  chances.map((chance, cell) => proved(cell) ?? Math.min(Math.max(chance, EPSILON), 1 - EPSILON));

/** A cell is empty if no slot covers it, and certain if every slot that explains some hit does. */
function provedIn(position: Position): (cell: Cell) => number | undefined {
  const { slots, constraints } = new SlotTable(position);
  const possible = new Set(slots.flatMap(({ cells }) => cells));
  const wrecks = position.sunk.flatMap((wreck) => wreck.slots);
  const certain = new Set(position.hits);
  for (const { cell, candidates } of constraints) {
    if (cell === null || wrecks.some(({ cells }) => cells.includes(cell))) continue;
    const runs = candidates.map((number) => slots[number]!.cells);
    for (const other of runs[0] ?? [])
      if (runs.every((run) => run.includes(other))) certain.add(other);
  }
  return (cell) => (certain.has(cell) ? 1 : possible.has(cell) ? undefined : 0);
}

/** The turns and reflections of the board that leave the answers as they are, as maps of cells. */
function symmetriesOf(size: number, observations: readonly Observation[]): Cell[][] {
  const misses = new Set(observations.flatMap((it) => (it.answer === 'miss' ? it.cell : [])));
  const isKept = (observation: Observation, image: readonly Cell[]): boolean => {
    switch (observation.answer) {
      case 'miss':
        return misses.has(image[observation.cell]!);
      case 'hit':
      case 'sunk':
        return image[observation.cell] === observation.cell;
    }
  };
  return [0, 1, 2, 3, 4, 5, 6, 7]
    .map((symmetry) => allCells(size).map((cell) => transformCell(size, symmetry, cell)))
    .filter((image) => observations.every((observation) => isKept(observation, image)));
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
