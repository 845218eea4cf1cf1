import { linesOf, type Berth } from '../../analysis/odds/berths';
import type { Suspect } from '../../analysis/odds/position';
import { Tally } from '../../analysis/odds/tally';
import { offset, type Cell } from '../../rules/grid';
import type { Shot } from '../../rules/shots';
import type { Belief } from './belief';
import { sumOf } from './theory';
import { ECHO_STEPS, weightsFor } from './weights';

/** A ship that may not have been hit yet: where it would be, and how many such berths cross each cell. */
interface Quarry {
  readonly length: number;
  readonly berths: readonly Berth[];
  readonly room: Float64Array;
}

/**
 * The likeliest cell is not always the best: most games end in a hunt for the shortest ship, and
 * every miss can shorten that hunt or be wasted. Returns a factor on a cell's chance for this.
 */
export function huntValue(
  { position, chances, dismissed }: Belief,
  shots: readonly Shot[],
): (cell: Cell) => number {
  const { size, afloat, sunk, hits } = position;
  const searched = new Set([...shots.map(({ cell }) => cell), ...dismissed]);
  const searchedLines = linesOf(size, [...searched]);
  const quarries = afloat
    .map((ship) => quarryOf(size, ship, searchedLines))
    .filter(({ berths }) => berths.length > 0);
  const shortest = quarries.at(-1);
  // No pattern finds a one-cell ship.
  if (!shortest || shortest.length === 1) return () => 1;

  const isDamaged = hits.length > sumOf(sunk, ({ length }) => length);
  if (isDamaged && afloat.length === 1) return () => 1;
  const weights = weightsFor(shortest.length, quarries.length, isDamaged);
  const net = castNet(shortest);
  const rivalry = rivalryOf(shortest);
  const shareOf = (length: number, cell: Cell): number =>
    sumOf(quarries, (ship) =>
      ship.length === length ? ship.room[cell]! / ship.berths.length : 0,
    ) / chances[cell]!;

  return (cell) =>
    Math.exp(
      weights.net * net[cell]! +
        weights.rivalry * rivalry[cell]! +
        (weights.room * shortest.room[cell]!) / (2 * shortest.length) +
        weights.twos * Math.min(1, shareOf(2, cell)) +
        weights.threes * Math.min(1.5, shareOf(3, cell)) +
        sumOf(
          ECHO_STEPS,
          (step, index) => weights.echoes[index]! * echoesOf(size, cell, step, searched),
        ),
    );
}

function quarryOf(size: number, ship: Suspect, searchedLines: Int32Array): Quarry {
  const berths = ship.berths.filter(({ line, bits }) => !(searchedLines[line]! & bits));
  const tally = new Tally(size);
  for (const berth of berths) tally.credit(berth, 1);
  return { length: ship.length, berths, room: tally.covering };
}

const NET_ROUNDS = 7;
const NET_DAMPING = 0.3;
const NET_CEILING = 0.97;

/**
 * How surely each cell belongs to a small set that touches every berth. Round by round, a cell
 * joins the net as far as it has berths that the rest of the net lets through.
 */
function castNet({ length, berths, room }: Quarry): Float64Array {
  const price = length === 2 ? 2.5 : 4;
  const net = new Float64Array(room.length).fill(1 / length);
  const escapes = new Float64Array(room.length);
  for (let round = 0; round < NET_ROUNDS; round++) {
    escapes.fill(0);
    for (const { cells } of berths) {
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

/** Above 0 where a cell's berths would be better crossed at another of their cells. */
function rivalryOf({ berths, room }: Quarry): Float64Array {
  const rivalry = new Float64Array(room.length);
  for (const { cells } of berths)
    for (const cell of cells) {
      let rival = 0;
      for (const other of cells) if (other !== cell) rival = Math.max(rival, room[other]!);
      rivalry[cell]! += (rival / room[cell]! - 1) / room[cell]!;
    }
  return rivalry;
}

/** How many cells have been searched that lie one such step away, in any direction. */
function echoesOf(
  size: number,
  cell: Cell,
  [short, long]: readonly [number, number],
  searched: ReadonlySet<Cell>,
): number {
  const found = new Set<Cell>();
  for (const down of [-1, 1])
    for (const right of [-1, 1])
      for (const near of [
        offset(size, cell, down * short, right * long),
        offset(size, cell, down * long, right * short),
      ])
        if (near !== undefined && searched.has(near)) found.add(near);
  return found.size;
}
