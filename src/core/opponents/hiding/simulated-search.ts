import type { Random } from '../../random';
import type { Cell } from '../../rules/grid';
import type { SlotIndex } from './slot-index';

/** For each slot, the share of the board that a search fires at before it lands a shot there. */
export type SearchTimes = Float64Array;

/** A search that the enemy might make, and how much delaying it counts in choosing a fleet. */
export interface Threat {
  readonly search: SearchTimes;
  readonly weight: number;
}

/** How far a simulated enemy may overrate a cell, so that no two search alike. */
const JITTER = 0.3;

/**
 * A search that never hits: it fires at `opening`, then wherever ships have most room, until it has
 * crossed every slot.
 */
export function simulateSearch(
  { slots, choices, through }: SlotIndex,
  opening: readonly Cell[],
  random: Random,
): SearchTimes {
  const ships = new Uint8Array(slots.length);
  const room = new Int32Array(through.length);
  for (const choice of choices)
    for (const slot of choice) {
      ships[slot]!++;
      for (const cell of slots[slot]!.cells) room[cell]!++;
    }
  const noise = through.map(() => 1 + JITTER * random.fraction());

  const search = new Float64Array(slots.length);
  for (let shot = 0, uncrossed = slots.length; uncrossed > 0; shot++)
    for (const slot of through[opening[shot] ?? roomiest(room, noise)]!) {
      if (ships[slot] === 0) continue;
      for (const cell of slots[slot]!.cells) room[cell]! -= ships[slot]!;
      ships[slot] = 0;
      search[slot] = shot / through.length;
      uncrossed--;
    }
  return search;
}

function roomiest(room: Int32Array, noise: readonly number[]): Cell {
  let best = 0;
  let most = 0;
  for (let cell = 0; cell < room.length; cell++) {
    const score = room[cell]! * noise[cell]!;
    if (score <= most) continue;
    best = cell;
    most = score;
  }
  return best;
}
