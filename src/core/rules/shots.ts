import { ok, refuse, type Result } from '../result';
import { cellName } from './coordinates';
import { allCells, isCell, marginOf, placementsThrough, type Cell } from './grid';
import { shipAt, shipsOf, type Layout, type Ship } from './placement';
import type { Rules, ShipClass } from './rules';

type Answer =
  | { readonly answer: 'miss' }
  /** The ship is named only under rules that name hits. */
  | { readonly answer: 'hit'; readonly ship?: string }
  | { readonly answer: 'sunk'; readonly ship: string };

/** A list of shots is always those at one board, in the order fired. */
export type Shot = { readonly cell: Cell } & Answer;

export const isHit = (shot: Shot): boolean => shot.answer !== 'miss';

/** What a fleet answers to a shot at `cell`, after the `earlier` shots at it. */
export function answerShot(
  { namesHits }: Rules,
  ships: readonly Ship[],
  earlier: readonly Shot[],
  cell: Cell,
): Answer {
  const ship = ships.find(({ cells }) => cells.includes(cell));
  if (!ship) return { answer: 'miss' };
  const damage = earlier.filter((shot) => ship.cells.includes(shot.cell)).length + 1;
  if (damage === ship.length) return { answer: 'sunk', ship: ship.name };
  return namesHits ? { answer: 'hit', ship: ship.name } : { answer: 'hit' };
}

/** The answers that a fleet gives to shots at `cells`, in order. */
export function answerShots(rules: Rules, layout: Layout, cells: readonly Cell[]): Shot[] {
  const ships = shipsOf(rules, layout);
  const shots: Shot[] = [];
  for (const cell of cells) shots.push({ cell, ...answerShot(rules, ships, shots, cell) });
  return shots;
}

/** For each ship of the fleet, whether it is sunk. Namesakes are struck off from the first. */
export function sunkFlags({ fleet }: Rules, shots: readonly Shot[]): boolean[] {
  const flags = fleet.map(() => false);
  for (const shot of shots)
    if (shot.answer === 'sunk')
      flags[fleet.findIndex(({ name }, index) => name === shot.ship && !flags[index])] = true;
  return flags;
}

export function shipsAfloat(rules: Rules, shots: readonly Shot[]): ShipClass[] {
  const sunk = sunkFlags(rules, shots);
  return rules.fleet.filter((_, index) => !sunk[index]);
}

/** For each sinking, the runs of that ship's length through the shot that were all hit by then. */
export function sinkingCandidates(
  { size, fleet, namesHits }: Rules,
  shots: readonly Shot[],
): Ship[][] {
  const hits = new Map<Cell, string | undefined>();
  return shots.flatMap((shot) => {
    if (shot.answer !== 'miss') hits.set(shot.cell, shot.ship);
    if (shot.answer !== 'sunk') return [];
    const mayBeIts = (cell: Cell): boolean =>
      hits.has(cell) && (!namesHits || hits.get(cell) === shot.ship);
    const shipClass = fleet.find(({ name }) => name === shot.ship)!;
    const runs = placementsThrough(size, shot.cell, shipClass.length)
      .map((placement) => shipAt(size, shipClass, placement))
      .filter(({ cells }) => cells.every(mayBeIts));
    return [runs];
  });
}

/** The sunk ships whose cells are certain: just one candidate avoids the other wrecks. */
export function findWrecks(rules: Rules, shots: readonly Shot[]): Ship[] {
  const wrecks: Ship[] = [];
  const isClear = (run: Ship): boolean =>
    wrecks.every(({ cells }) => !cells.some((cell) => run.cells.includes(cell)));
  let unsettled = sinkingCandidates(rules, shots);
  for (;;) {
    const settled = unsettled.find((runs) => runs.filter(isClear).length === 1);
    if (!settled) return wrecks;
    wrecks.push(settled.find(isClear)!);
    unsettled = unsettled.filter((runs) => runs !== settled);
  }
}

/** Where ships may not touch: the cells round each wreck that have not been fired at. */
export function knownWater(rules: Rules, shots: readonly Shot[]): Set<Cell> {
  if (rules.touching) return new Set();
  const water = new Set(
    findWrecks(rules, shots).flatMap(({ cells }) => marginOf(rules.size, cells)),
  );
  for (const { cell } of shots) water.delete(cell);
  return water;
}

/** The cells that may still be fired at. */
export function openCells(rules: Rules, shots: readonly Shot[]): Cell[] {
  const closed = knownWater(rules, shots);
  for (const { cell } of shots) closed.add(cell);
  return allCells(rules.size).filter((cell) => !closed.has(cell));
}

export function checkTarget(rules: Rules, shots: readonly Shot[], cell: Cell): Result<Cell> {
  if (!isCell(rules.size, cell)) return refuse('off-board', 'That cell is off the board.');
  const name = cellName(rules, cell);
  const earlier = shots.find((shot) => shot.cell === cell);
  if (earlier) {
    const found =
      earlier.answer === 'sunk' ? `sank the ${earlier.ship}` : `was a ${earlier.answer}`;
    return refuse('already-fired', `You already fired at ${name}: it ${found}.`);
  }
  if (knownWater(rules, shots).has(cell))
    return refuse('known-water', `${name} lies beside a wreck, so it can only be water.`);
  return ok(cell);
}

/** Accepts exactly `due` different cells that may all be fired at. */
export function checkTargets(
  rules: Rules,
  shots: readonly Shot[],
  cells: readonly Cell[],
  due: number,
): Result<readonly Cell[]> {
  for (const [index, cell] of cells.entries()) {
    const target = checkTarget(rules, shots, cell);
    if (!target.ok) return target;
    if (cells.indexOf(cell) < index)
      return refuse('already-fired', `${cellName(rules, cell)} is in this salvo twice.`);
  }
  if (cells.length === due) return ok(cells);
  const wanted = due === 1 ? 'one shot' : `${due} shots`;
  return refuse('wrong-shot-count', `This turn takes ${wanted}, not ${cells.length}.`);
}

/** How many shots a side's next move holds, given the shots it has fired and received. */
export function shotsDue(rules: Rules, fired: readonly Shot[], received: readonly Shot[]): number {
  if (rules.turn !== 'salvo') return 1;
  return Math.min(shipsAfloat(rules, received).length, openCells(rules, fired).length);
}
