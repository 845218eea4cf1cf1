import { listLayouts } from '../../analysis/odds/list';
import type { Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import type { Belief } from './belief';
import { Playout, type Candidates } from './playout';
import type { Target } from './targets';

/** Layouts times shots tried. Three times as much measured no better. */
const BUDGET = 12_000;
const MOST_TRIED = 6;

/** A playout's later shots are only greedy, so a target's score still counts for a little. */
const MISSES_PER_SCORE = 0.25;

const LISTING_BUDGET = 500_000;

/** Beyond this chance that the fleet is an old one, a search among new ones would mislead. */
const MOST_REPEAT_CHANCE = 0.05;

/** Prior weights become whole weights, in steps of one over this. */
const WEIGHT_OF_CHANCE = 1024;

/**
 * The best of `targets`, which come best first. Once the layouts are few enough, it rolls the
 * leading ones out to the end in all of them, under the greedy policy.
 */
export function searchEndgame(rules: Rules, belief: Belief, targets: readonly Target[]): Cell {
  const tried = targets.slice(0, Math.min(MOST_TRIED, Math.floor(BUDGET / belief.layouts)));
  const isWorthwhile = tried.length > 1 && belief.repeatChance <= MOST_REPEAT_CHANCE;
  const candidates = isWorthwhile ? listCandidates(belief) : undefined;
  if (!candidates) return targets[0]!.cell;

  const playout = new Playout(rules, belief.position, candidates);
  const weight = candidates.weights.reduce((sum, one) => sum + one);
  const costs = tried.map(
    ({ cell, score }) => playout.missesAfter(cell) / weight - MISSES_PER_SCORE * Math.log(score),
  );
  return tried[costs.indexOf(Math.min(...costs))]!.cell;
}

function listCandidates({ position, priorWeightOf }: Belief): Candidates | undefined {
  const cells: Cell[] = [];
  const weights: number[] = [];
  const isWhole = listLayouts(position, LISTING_BUDGET, (layout) => {
    weights.push(Math.ceil(priorWeightOf(layout) * WEIGHT_OF_CHANCE));
    for (const { index } of position.afloat)
      for (const cell of layout[index]!.cells) cells.push(cell);
  });
  if (!isWhole || weights.length === 0) return undefined;
  return { cells: new Uint8Array(cells), weights: new Float64Array(weights) };
}
