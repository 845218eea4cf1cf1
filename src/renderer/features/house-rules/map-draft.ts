// The map in the editor: the cells under a brush, and the fleet that is shown among the islands.
import { createRandom } from '../../../core/random';
import { ok, type Result } from '../../../core/result';
import { columnOf, rowOf, stepsBetween, type Cell } from '../../../core/rules/grid';
import { withIslands } from '../../../core/rules/islands';
import { packFleet } from '../../../core/rules/packing';
import { place, type Layout } from '../../../core/rules/placement';
import type { Rules } from '../../../core/rules/rules';
import { completeLayout, randomLayout } from '../../../core/rules/shuffle';

/** The cells on the way from one to another, both included, since a quick pointer skips some. */
export function strokeBetween(size: number, from: Cell, to: Cell): Cell[] {
  const steps = stepsBetween(size, from, to);
  const lineAt = (lineOf: typeof rowOf, step: number): number =>
    Math.round(
      lineOf(size, from) + ((lineOf(size, to) - lineOf(size, from)) * step) / (steps || 1),
    );
  return Array.from(
    { length: steps + 1 },
    (_, step) => lineAt(rowOf, step) * size + lineAt(columnOf, step),
  );
}

/** A layout, or why there is none. As land is painted, only the ships in its way move, if that is enough. */
export function sampleFleet(rules: Rules): Result<Layout> {
  const packed = packFleet(rules);
  const atSea = packed.ok ? randomLayout(withIslands(rules, []), createRandom(1)) : packed;
  if (!atSea.ok) return atSea;
  const afloat = atSea.value.map((placement, ship, layout) =>
    place(rules, layout, ship, placement).ok ? placement : null,
  );
  const moved = completeLayout(rules, afloat, createRandom(1));
  return moved ? ok(moved) : randomLayout(rules, createRandom(1));
}
