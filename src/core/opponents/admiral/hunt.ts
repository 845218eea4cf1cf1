import { LayoutCounts } from '../../analysis/odds/layout-counts';
import type { ShipOptions } from '../../analysis/odds/position';
import { offset, type Cell } from '../../rules/grid';
import { totalLength } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
import { linesOf, type Slot } from '../../rules/slots';
import { sumOf } from '../../sums';
import type { Belief } from './belief';
import {
  PATTERN_STEPS,
  stageOf,
  type HuntWeights,
  type Stage,
  type StageWeights,
} from './hunt-weights';

/** A ship that may not have been hit yet: where it would be, and how many such slots cross each cell. */
interface UnfoundShip {
  readonly length: number;
  readonly slots: readonly Slot[];
  readonly room: Float64Array;
}

/** What each of `StageWeights` multiplies at one cell. `room` counts as a share of `mostRoom`. */
export interface Features extends StageWeights {
  readonly mostRoom: number;
}

export interface HuntState {
  readonly stage: Stage;
  readonly featuresOf: (cell: Cell) => Features;
}

/** As much of a belief as choosing a target needs. */
export type Prospects = Pick<Belief, 'position' | 'chances' | 'dismissed'>;

/**
 * The likeliest cell is not always the best: most games end in a hunt for the shortest ship, and
 * every miss can shorten that hunt or be wasted. Returns a factor on a cell's chance for this.
 */
export function huntValue(
  belief: Prospects,
  shots: readonly Shot[],
  huntWeights: HuntWeights,
): (cell: Cell) => number {
  const hunt = huntStateOf(belief, shots);
  if (!hunt) return () => 1;
  const weights = huntWeights[hunt.stage];
  return (cell) => {
    const { net, rivalry, room, mostRoom, twos, threes, pattern } = hunt.featuresOf(cell);
    return Math.exp(
      weights.net * net +
        weights.rivalry * rivalry +
        (weights.room * room) / mostRoom +
        weights.twos * twos +
        weights.threes * threes +
        sumOf(pattern, (count, index) => weights.pattern[index]! * count),
    );
  };
}

/** Nothing, if no ship is left that a pattern of shots would help to find. */
export function huntStateOf(
  { position, chances, dismissed }: Prospects,
  shots: readonly Shot[],
): HuntState | undefined {
  const { size, afloat, sunk, hits } = position;
  const searched = new Set([...shots.map(({ cell }) => cell), ...dismissed]);
  const searchedLines = linesOf(size, [...searched]);
  const unfound = afloat
    .map((ship) => unfoundShip(size, ship, searchedLines))
    .filter(({ slots }) => slots.length > 0);
  const shortest = unfound.at(-1);
  // No pattern finds a one-cell ship.
  if (!shortest || shortest.length === 1) return undefined;

  const isDamaged = hits.length > totalLength(sunk);
  if (isDamaged && afloat.length === 1) return undefined;
  const net = netOf(shortest);
  const rivalry = rivalryOf(shortest);
  const shareOf = (length: number, cell: Cell): number =>
    sumOf(unfound, (ship) => (ship.length === length ? ship.room[cell]! / ship.slots.length : 0)) /
    chances[cell]!;

  return {
    stage: stageOf(shortest.length, unfound.length, isDamaged),
    featuresOf: (cell) => ({
      net: net[cell]!,
      rivalry: rivalry[cell]!,
      room: shortest.room[cell]!,
      mostRoom: 2 * shortest.length,
      twos: Math.min(1, shareOf(2, cell)),
      threes: Math.min(1.5, shareOf(3, cell)),
      pattern: PATTERN_STEPS.map((step) => searchedAtStep(size, cell, step, searched)),
    }),
  };
}

function unfoundShip(size: number, ship: ShipOptions, searchedLines: Int32Array): UnfoundShip {
  const slots = ship.slots.filter(({ line, bits }) => !(searchedLines[line]! & bits));
  const counts = new LayoutCounts(size);
  for (const slot of slots) counts.credit(slot, 1);
  return { length: ship.length, slots, room: counts.covering };
}

const NET_ROUNDS = 7;
const NET_DAMPING = 0.3;
const NET_CEILING = 0.97;

/**
 * How surely each cell belongs to a small set that touches every slot. Round by round, a cell
 * joins the net as far as it has slots that the rest of the net lets through.
 */
function netOf({ length, slots, room }: UnfoundShip): Float64Array {
  const price = length === 2 ? 2.5 : 4;
  const net = new Float64Array(room.length).fill(1 / length);
  const escapes = new Float64Array(room.length);
  for (let round = 0; round < NET_ROUNDS; round++) {
    escapes.fill(0);
    for (const { cells } of slots) {
      let escape = 1;
      for (const cell of cells) escape *= 1 - net[cell]!;
      for (const cell of cells) escapes[cell]! += escape;
    }
    for (let cell = 0; cell < net.length; cell++) {
      const need = (escapes[cell]! / (1 - net[cell]!)) ** 3;
      const wanted = (NET_CEILING * need) / (need + price);
      net[cell] = NET_DAMPING * net[cell]! + (1 - NET_DAMPING) * wanted;
    }
  }
  return net;
}

/** Above 0 where a cell's slots would be better crossed at another of their cells. */
function rivalryOf({ slots, room }: UnfoundShip): Float64Array {
  const rivalry = new Float64Array(room.length);
  for (const { cells } of slots)
    for (const cell of cells) {
      let rival = 0;
      for (const other of cells) if (other !== cell) rival = Math.max(rival, room[other]!);
      rivalry[cell]! += (rival / room[cell]! - 1) / room[cell]!;
    }
  return rivalry;
}

/** How many cells have been searched that lie one such step away, in any direction. */
function searchedAtStep(
  size: number,
  cell: Cell,
  [short, long]: readonly [number, number],
  searched: ReadonlySet<Cell>,
): number {
  const isSearched = (down: number, right: number): number =>
    searched.has(offset(size, cell, down, right) ?? -1) ? 1 : 0;
  const inQuarterTurns = (a: number, b: number): number =>
    isSearched(a, b) + isSearched(b, -a) + isSearched(-a, -b) + isSearched(-b, a);
  const isOwnMirror = short === 0 || short === long;
  return inQuarterTurns(short, long) + (isOwnMirror ? 0 : inQuarterTurns(long, short));
}
