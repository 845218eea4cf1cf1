import { ok, refuse, type Result } from '../result';
import { cellName } from './coordinates';
import { allCells, isCell, marginOf, placementsThrough, type Cell } from './grid';
import { targetShip } from './objective';
import { createShip, type Ship } from './placement';
import { firesSalvos, isIsland, ownFleet, type Rules, type ShipClass } from './rules';

export type Answer =
  | { readonly answer: 'miss' }
  /** The ship is named only under rules that name hits. */
  | { readonly answer: 'hit'; readonly ship?: string }
  | { readonly answer: 'sunk'; readonly ship: string };

/** A list of shots is always those at one board, in the order fired. */
export type Shot = { readonly cell: Cell } & Answer;

/** Sonar's answer, about the cells under it that were open. A contact means that a ship is in one. */
export interface Scan {
  readonly answer: 'clear' | 'contact';
  readonly cells: readonly Cell[];
}

/**
 * One thing that a side has learned of the enemy's board. What it knows is a list of these, in
 * order. Read one only by an exhaustive switch on `answer`, so that a new kind cannot be overlooked.
 */
export type Observation = Shot | Scan;

export function isShot(observation: Observation): observation is Shot {
  switch (observation.answer) {
    case 'miss':
    case 'hit':
    case 'sunk':
      return true;
    case 'clear':
    case 'contact':
      return false;
  }
}

/** The cells that an observation shows to be ship or water, and so closes to fire. */
export function cellsSettledBy(observation: Observation): readonly Cell[] {
  switch (observation.answer) {
    case 'miss':
    case 'hit':
    case 'sunk':
      return [observation.cell];
    case 'clear':
      return observation.cells;
    case 'contact':
      return [];
  }
}

/** The contacts with no hit inside them yet. */
export function unexplainedContacts(observations: readonly Observation[]): Scan[] {
  const hits = new Set(
    observations
      .filter(isShot)
      .filter(isHit)
      .map(({ cell }) => cell),
  );
  return observations
    .filter((it) => !isShot(it))
    .filter(({ answer, cells }) => answer === 'contact' && !cells.some((cell) => hits.has(cell)));
}

export const isHit = (shot: Shot): boolean => shot.answer !== 'miss';

export const shipNamedBy = (answer: Answer): string | undefined =>
  answer.answer === 'miss' ? undefined : answer.ship;

export const sameAnswer = (a: Answer, b: Answer): boolean =>
  a.answer === b.answer && shipNamedBy(a) === shipNamedBy(b);

/** Without whatever else a record keeps beside it. */
export function bareShot(shot: Shot): Shot {
  const { cell } = shot;
  if (shot.answer === 'miss' || shot.ship === undefined)
    return { cell, answer: shot.answer === 'miss' ? 'miss' : 'hit' };
  return { cell, answer: shot.answer, ship: shot.ship };
}

/** For each ship of the fleet, whether it is sunk. Namesakes are struck off from the first. */
export function sunkFlags({ fleet }: Rules, observations: readonly Observation[]): boolean[] {
  const flags = fleet.map(() => false);
  for (const shot of observations)
    if (shot.answer === 'sunk')
      flags[fleet.findIndex(({ name }, index) => name === shot.ship && !flags[index])] = true;
  return flags;
}

export function shipsAfloat(rules: Rules, observations: readonly Observation[]): ShipClass[] {
  const sunk = sunkFlags(rules, observations);
  return rules.fleet.filter((_, index) => !sunk[index]);
}

/** The ships that must still sink for the shooter to win. */
export function shipsToSink(rules: Rules, observations: readonly Observation[]): ShipClass[] {
  const target = targetShip(rules.objective);
  return shipsAfloat(rules, observations).filter(({ name }) => name === (target ?? name));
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
      .map((placement) => createShip(size, shipClass, placement))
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

/**
 * The cells that are shown empty with no shot: the islands, those that sonar cleared and, where ships
 * may not touch, those round each wreck.
 */
export function knownWater(rules: Rules, observations: readonly Observation[]): Set<Cell> {
  const shots = observations.filter(isShot);
  const water = new Set(observations.filter((it) => !isShot(it)).flatMap(cellsSettledBy));
  for (const cell of rules.islands ?? []) water.add(cell);
  if (!rules.touching)
    for (const { cells } of findWrecks(rules, shots))
      for (const cell of marginOf(rules.size, cells)) water.add(cell);
  if (water.size > 0) for (const { cell } of shots) water.delete(cell);
  return water;
}

/** The cells that may still be fired at. */
export function openCells(rules: Rules, observations: readonly Observation[]): Cell[] {
  const closed = knownWater(rules, observations);
  for (const { cell } of observations.filter(isShot)) closed.add(cell);
  return allCells(rules.size).filter((cell) => !closed.has(cell));
}

export function checkTarget(
  rules: Rules,
  observations: readonly Observation[],
  cell: Cell,
): Result<Cell> {
  if (!isCell(rules.size, cell)) return refuse('off-board');
  const name = cellName(rules, cell);
  if (isIsland(rules, cell)) return refuse('island', { cell: name });
  const earlier = observations.filter(isShot).find((shot) => shot.cell === cell);
  if (earlier?.answer === 'sunk') return refuse('already-sank', { cell: name, ship: earlier.ship });
  if (earlier) return refuse('already-fired', { cell: name, answer: earlier.answer });
  if (observations.some((it) => !isShot(it) && cellsSettledBy(it).includes(cell)))
    return refuse('sonar-cleared', { cell: name });
  if (knownWater(rules, observations).has(cell)) return refuse('known-water', { cell: name });
  return ok(cell);
}

/** Accepts exactly `due` different cells that may all be fired at. */
export function checkTargets(
  rules: Rules,
  observations: readonly Observation[],
  cells: readonly Cell[],
  due: number,
): Result<readonly Cell[]> {
  for (const [index, cell] of cells.entries()) {
    const target = checkTarget(rules, observations, cell);
    if (!target.ok) return target;
    if (cells.indexOf(cell) < index)
      return refuse('twice-in-salvo', { cell: cellName(rules, cell) });
  }
  return cells.length === due
    ? ok(cells)
    : refuse('wrong-shot-count', { due, fired: cells.length });
}

/** How many shots a side's next move holds, given the shots it has fired and received. */
export function shotsDue(
  rules: Rules,
  fired: readonly Observation[],
  received: readonly Observation[],
): number {
  if (!firesSalvos(rules)) return 1;
  const afloat = shipsAfloat({ ...rules, fleet: ownFleet(rules) }, received);
  return Math.min(afloat.length, openCells(rules, fired).length);
}
