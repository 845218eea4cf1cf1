// What follows from the observations for each ship taken alone. It is far cheaper than the odds.
import type { Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import {
  cellsSettledBy,
  findWrecks,
  isHit,
  isShot,
  shipsAfloat,
  sinkingCandidates,
  type Observation,
} from '../rules/shots';
import { slotsFor, type Slot } from '../rules/slots';

/**
 * The hits that may belong to a ship still afloat. When a sinking can be read in more than one
 * way, only the cells common to every reading are written off, so no damaged ship is forgotten.
 */
export function unresolvedHits(rules: Rules, observations: readonly Observation[]): Set<Cell> {
  const shots = observations.filter(isShot);
  const unresolved = new Set(shots.filter(isHit).map(({ cell }) => cell));
  const sinkings = sinkingCandidates(rules, shots);
  const sunkCellCount = sinkings.reduce((sum, runs) => sum + runs[0]!.length, 0);
  if (unresolved.size === sunkCellCount) return new Set();

  for (const { cells } of findWrecks(rules, shots))
    for (const cell of cells) unresolved.delete(cell);
  for (const runs of sinkings) {
    const arrangements = runs.filter(({ cells }) => cells.every((cell) => unresolved.has(cell)));
    for (const cell of arrangements[0]?.cells ?? [])
      if (arrangements.every(({ cells }) => cells.includes(cell))) unresolved.delete(cell);
  }
  return unresolved;
}

/** For each ship afloat, taken alone, every slot that the answers leave it. */
export function possibleSlots(
  rules: Rules,
  observations: readonly Observation[],
  unresolved: ReadonlySet<Cell>,
): Slot[] {
  const [settled, hit] = [new Uint8Array(rules.size ** 2), new Uint8Array(rules.size ** 2)];
  for (const observation of observations) {
    for (const cell of cellsSettledBy(observation)) settled[cell] = 1;
    if (isShot(observation) && isHit(observation)) hit[observation.cell] = 1;
  }
  const isUnknown = (cell: Cell): boolean => !settled[cell];
  const isFree = (cell: Cell): boolean => isUnknown(cell) || unresolved.has(cell);
  const mayBeWater = (cell: Cell): boolean => !hit[cell];
  const isPossible = ({ cells, margin }: Slot): boolean =>
    cells.every(isFree) && cells.some(isUnknown) && (rules.touching || margin.every(mayBeWater));

  const slots: Slot[] = [];
  for (const { length } of shipsAfloat(rules, observations))
    slots.push(...slotsFor(rules, length).filter(isPossible));
  return slots;
}

/** For each cell of the board, how many of `slots` cover it. */
export function coverage(size: number, slots: readonly Slot[]): number[] {
  const counts = new Array<number>(size ** 2).fill(0);
  for (const { cells } of slots) for (const cell of cells) counts[cell]!++;
  return counts;
}
