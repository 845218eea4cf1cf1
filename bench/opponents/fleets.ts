// The kinds of Classic fleet that a level can be measured against.
import { memoize } from '../../src/core/memoize';
import { hideFleet } from '../../src/core/opponents/hiding';
import type { FiringOrder } from '../../src/core/opponents/hiding/past-hunts';
import { createRandom, type Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { columnOf, rowOf } from '../../src/core/rules/grid';
import { occupiedCells, type Layout } from '../../src/core/rules/placement';
import { CLASSIC, totalLength } from '../../src/core/rules/rules';
import { randomLayout } from '../../src/core/rules/shuffle';
import { productOf, totalOf } from '../../src/core/sums';

export interface PastGame {
  readonly layout: Layout;
  readonly fired: FiringOrder;
}

/** The share of people's ship cells on each ring, from the edge: C. Liam Brown's battleship-data (MIT). */
const PEOPLES_SHARES = [0.368, 0.288, 0.191, 0.113, 0.04];

const uniform = (random: Random): Layout => unwrap(randomLayout(CLASSIC, random));

/** For each of a fleet's cells, how far it is from the edge. */
const ringsOf = (layout: Layout): number[] =>
  occupiedCells(CLASSIC, layout).map((cell) => {
    const lines = [rowOf(CLASSIC.size, cell), columnOf(CLASSIC.size, cell)];
    return Math.min(...lines, CLASSIC.size - 1 - Math.max(...lines));
  });

/** Rejection sampling, from uniform fleets. */
function drawBy(random: Random, chanceOf: (rings: number[]) => number): Layout {
  for (;;) {
    const layout = uniform(random);
    if (random.fraction() < chanceOf(ringsOf(layout))) return layout;
  }
}

/** Iterative scaling: a weight for each ring, at most 1, that gives fleets the shares of people's. */
const peoplesWeights = memoize((): number[] => {
  const random = createRandom(0);
  const fleets = Array.from({ length: 20_000 }, () => ringsOf(uniform(random)));
  let weights = PEOPLES_SHARES.map(() => 1);
  for (let round = 0; round < 60; round++) {
    const cover = weights.map(() => 0);
    for (const rings of fleets) {
      const weight = productOf(rings, (ring) => weights[ring] ?? 0);
      for (const ring of rings) cover[ring] = (cover[ring] ?? 0) + weight;
    }
    const step = 4 / totalLength(CLASSIC.fleet);
    weights = PEOPLES_SHARES.map(
      (share, ring) =>
        (weights[ring] ?? 0) * ((share * totalOf(cover)) / (cover[ring] ?? 0)) ** step,
    );
  }
  return weights.map((weight) => weight / Math.max(...weights));
}, 1);

/** Each gives the next fleet of a match. */
export const FLEETS = {
  uniform,
  /** At least 10 of the 17 cells are on the outer ring. */
  edges: (random) =>
    drawBy(random, (rings) => Number(rings.filter((ring) => ring === 0).length >= 10)),
  /** No two ships touch, even at corners. */
  apart: (random) => unwrap(randomLayout({ ...CLASSIC, touching: false }, random)),
  /** A new fleet every third game. */
  repeat: (random, past) => past[past.length - (past.length % 3)]?.layout ?? uniform(random),
  people: (random) => {
    const weights = peoplesWeights();
    return drawBy(random, (rings) => productOf(rings, (ring) => weights[ring] ?? 0));
  },
  /** Hidden by Admiral, which remembers the shots at its earlier fleets. */
  admiral: (random, past) =>
    unwrap(
      hideFleet(
        'admiral',
        CLASSIC,
        past.map(({ fired }) => fired),
        random,
      ),
    ),
} satisfies Record<string, (random: Random, past: readonly PastGame[]) => Layout>;

export type FleetKind = keyof typeof FLEETS;
