import type { Layout } from '../rules/placement';

/** A layout in few bytes: for each ship, twice its top or left cell, plus one if it runs down. */
export type PackedLayout = readonly number[];

/**
 * What a learning opponent knew when a game began: the fleets that finished games under the same
 * rules had shown it, oldest first. Facts are kept, not conclusions, so a better learner can reread them.
 */
export type Habits = readonly PackedLayout[];

/** Whose fleets a learning opponent expects before it has seen any. Without one, it expects chance. */
export const EXPECTATIONS = ['people'] as const;
export type Expectation = (typeof EXPECTATIONS)[number];

/** How many finished games are remembered. */
export const REMEMBERED_GAMES = 20;

export const packLayout = (layout: Layout): PackedLayout =>
  layout.map(({ cell, direction }) => cell * 2 + (direction === 'down' ? 1 : 0));

export const unpackLayout = (packed: PackedLayout): Layout =>
  packed.map((code) => ({ cell: code >> 1, direction: code % 2 ? 'down' : 'across' }));
