import type { Random } from '../../random';
import type { Cell } from '../../rules/grid';
import type { Waters } from './slot-index';

/** For each berth, the share of the board that a search fires at before it lands a shot there. */
export type Search = Float64Array;

/** A search that the enemy might make, and how much delaying it counts in choosing a fleet. */
export interface Threat {
  readonly search: Search;
  readonly weight: number;
}

/** How far an imagined enemy may overrate a cell, so that no two search alike. */
const WHIM = 0.3;

/**
 * A search that never hits: it fires at `opening`, then wherever ships have most room, until it has
 * crossed every berth.
 */
export function imagineSearch(
  { berths, choices, through }: Waters,
  opening: readonly Cell[],
  random: Random,
): Search {
  const ships = new Uint8Array(berths.length);
  const room = new Int32Array(through.length);
  for (const choice of choices)
    for (const berth of choice) {
      ships[berth]!++;
      for (const cell of berths[berth]!.cells) room[cell]!++;
    }
  const liking = through.map(() => 1 + WHIM * random.fraction());

  const search = new Float64Array(berths.length);
  for (let shot = 0, uncrossed = berths.length; uncrossed > 0; shot++)
    for (const berth of through[opening[shot] ?? roomiest(room, liking)]!) {
      if (ships[berth] === 0) continue;
      for (const cell of berths[berth]!.cells) room[cell]! -= ships[berth]!;
      ships[berth] = 0;
      search[berth] = shot / through.length;
      uncrossed--;
    }
  return search;
}

function roomiest(room: Int32Array, liking: readonly number[]): Cell {
  let best = 0;
  let most = 0;
  for (let cell = 0; cell < room.length; cell++) {
    const appeal = room[cell]! * liking[cell]!;
    if (appeal <= most) continue;
    best = cell;
    most = appeal;
  }
  return best;
}
