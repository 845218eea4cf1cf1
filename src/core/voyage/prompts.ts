// What the guided battle tells a beginner. It goes by their own shots alone, so it gives nothing away.
import { oddsOf } from '../analysis/odds';
import { neighboursOf, type Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import {
  findWrecks,
  isHit,
  isShot,
  openCells,
  sunkFlags,
  type Observation,
  type Shot,
} from '../rules/shots';

export interface Prompt {
  readonly kind: 'anywhere' | 'keep-looking' | 'next-to-hit' | 'line' | 'no-room';
  /** The cells to try, if some are better than the rest. Each could hold a ship. */
  readonly pointed: readonly Cell[];
  /** The open cells where no ship can lie. */
  readonly shaded: readonly Cell[];
}

/** The hits that may be on a ship afloat. There are none while the sunk ships account for every hit. */
function looseHits(rules: Rules, shots: readonly Shot[]): Cell[] {
  const sunk = sunkFlags(rules, shots);
  const sunkCells = rules.fleet.reduce(
    (sum, { length }, ship) => sum + (sunk[ship] ? length : 0),
    0,
  );
  if (shots.filter(isHit).length === sunkCells) return [];
  const wrecked = findWrecks(rules, shots).flatMap(({ cells }) => cells);
  return shots.flatMap(({ cell, answer }) =>
    answer === 'hit' && !wrecked.includes(cell) ? cell : [],
  );
}

export function promptFor(rules: Rules, observations: readonly Observation[]): Prompt {
  const { chances, exact } = oddsOf(rules, observations);
  const open = openCells(rules, observations);
  const shaded = open.filter((cell) => exact && chances[cell] === 0);
  const hits = looseHits(rules, observations.filter(isShot));
  const hitsBeside = (cell: Cell): Cell[] =>
    neighboursOf(rules.size, cell).filter((near) => hits.includes(near));
  const beside = open.filter((cell) => chances[cell]! > 0 && hitsBeside(cell).length > 0);
  const inLine = beside.filter((cell) =>
    hitsBeside(cell).some((hit) => hitsBeside(hit).includes(2 * hit - cell)),
  );

  if (inLine.length > 0) return { kind: 'line', pointed: inLine, shaded };
  if (beside.length > 0) return { kind: 'next-to-hit', pointed: beside, shaded };
  if (shaded.length > 0) return { kind: 'no-room', pointed: [], shaded };
  return { kind: observations.length === 0 ? 'anywhere' : 'keep-looking', pointed: [], shaded };
}
