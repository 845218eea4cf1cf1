// What a careful player can read off the board, taking one ship at a time.
import { positionAfter, type ShipOptions } from '../../analysis/odds/position';
import { neighboursOf, type Cell } from '../../rules/grid';
import { totalLength, type Rules } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
import type { Slot } from '../../rules/slots';
import type { Room, Run } from '../reason';

export interface Survey {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
  /** Longest first, each with its slots that are clear of the wrecks. */
  readonly afloat: readonly ShipOptions[];
  /** The slots of every ship afloat, so that two ships of one length count twice. */
  readonly ways: readonly Slot[];
  /** The hits that are on a sunk ship however the sinkings are read. */
  readonly wrecked: ReadonlySet<Cell>;
  /** The other hits, which may be on a ship afloat. */
  readonly loose: ReadonlySet<Cell>;
  /** The loose hits that no sunk ship can cover. */
  readonly live: ReadonlySet<Cell>;
  /** How many more hits there are than the sunk ships have cells. */
  readonly spare: number;
}

/** The cells under the sunk ships, for each way of laying them that has no overlap. */
function readingsOf(sunk: readonly ShipOptions[]): Cell[][] {
  let readings: Cell[][] = [[]];
  for (const { slots } of sunk.toSorted((a, b) => a.slots.length - b.slots.length))
    readings = readings.flatMap((taken) =>
      slots
        .filter(({ cells }) => !cells.some((cell) => taken.includes(cell)))
        .map(({ cells }) => [...taken, ...cells]),
    );
  return readings;
}

export function surveyOf(rules: Rules, shots: readonly Shot[]): Survey {
  const position = positionAfter(rules, shots);
  const { hits, sunk } = position;
  const readings = readingsOf(sunk);
  const wrecked = new Set(hits.filter((hit) => readings.every((cells) => cells.includes(hit))));
  const afloat = position.afloat.map((ship) => ({
    ...ship,
    slots: ship.slots.filter(({ cells }) => !cells.some((cell) => wrecked.has(cell))),
  }));
  return {
    rules,
    shots,
    afloat,
    ways: afloat.flatMap(({ slots }) => slots),
    wrecked,
    loose: new Set(hits.filter((hit) => !wrecked.has(hit))),
    live: new Set(hits.filter((hit) => !readings.some((cells) => cells.includes(hit)))),
    spare: hits.length - totalLength(sunk),
  };
}

export const through = (ways: readonly Slot[], ...cells: Cell[]): Slot[] =>
  ways.filter((way) => cells.every((cell) => way.cells.includes(cell)));

/** The shortest run that holds `cells`, which lie in one line. */
export const runOver = (cells: readonly Cell[]): Run => ({
  from: Math.min(...cells),
  to: Math.max(...cells),
});

export function roomAt(ways: readonly Slot[], cell: Cell): Room {
  const crossing = through(ways, cell);
  const reach = (direction: Slot['direction']): Run =>
    runOver([cell, ...crossing.flatMap((way) => (way.direction === direction ? way.cells : []))]);
  return { ways: crossing.length, across: reach('across'), down: reach('down') };
}

export const looseBeside = ({ rules, loose }: Survey, cell: Cell): Cell[] =>
  neighboursOf(rules.size, cell).filter((near) => loose.has(near));
