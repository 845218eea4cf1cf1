import type { Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import { unexplainedContacts, type Observation, type Shot } from '../../rules/shots';
import { linesOf, slotsFor, type Slot } from '../../rules/slots';

/** A ship, and the slots that the answers leave it when it is taken alone. */
export interface ShipOptions {
  /** Its place in the rules' fleet. */
  readonly index: number;
  readonly name: string;
  readonly length: number;
  readonly slots: readonly Slot[];
}

/**
 * The answers as a puzzle. A layout fits them exactly when it gives each ship one of its slots,
 * no two ships clash, every hit is covered, and every contact holds a ship.
 */
export interface Position {
  readonly size: number;
  /** The rule of that name: whether ships may touch. */
  readonly touching: boolean;
  readonly sunk: readonly ShipOptions[];
  /** Longest first. */
  readonly afloat: readonly ShipOptions[];
  readonly hits: readonly Cell[];
  /** The open cells of each contact that neither a hit nor another contact explains. */
  readonly contacts: readonly (readonly Cell[])[];
  /** A layout counts for the product of its slots' weights. The answers alone make them all 1. */
  readonly weightOf: SlotWeight;
}

export type SlotWeight = (slot: Slot) => number;

const unweighted: SlotWeight = () => 1;

/** A slot for each ship: in the order of the rules' fleet, unless it was sampled. */
export type SlotLayout = readonly Slot[];

/** Whether two lists hold the very same items in the same order. */
export const sameItems = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** For each ship, the index of the first that has the same slots. Such ships are interchangeable. */
export const kindsOf = (ships: readonly ShipOptions[]): number[] =>
  ships.map(({ slots }) => ships.findIndex((twin) => sameItems(twin.slots, slots)));

/** Whether a ship in `slot` has a cell in `area`. */
export const reaches = ({ cells }: Slot, area: readonly Cell[]): boolean =>
  area.some((cell) => cells.includes(cell));

/** Each hit and each contact, as an area that must hold a ship. */
export const occupiedAreas = ({ hits, contacts }: Position): (readonly Cell[])[] => [
  ...hits.map((cell) => [cell]),
  ...contacts,
];

/** A contact that takes in the whole of another says nothing more. */
function openContacts(observations: readonly Observation[], water: readonly Cell[]): Cell[][] {
  const areas = unexplainedContacts(observations)
    .map(({ cells }) => cells.filter((cell) => !water.includes(cell)))
    .sort((a, b) => a.length - b.length);
  return areas.filter(
    (area, index) =>
      !areas.slice(0, index).some((smaller) => smaller.every((cell) => area.includes(cell))),
  );
}

const complement = (lines: Int32Array): Int32Array => lines.map((bits) => ~bits);

/** Those with all their cells in `allowed`, and at least one in `needed`. */
function slotsWithin(slots: readonly Slot[], allowed: Int32Array, needed: Int32Array): Slot[] {
  const found: Slot[] = [];
  for (const slot of slots) {
    const { line, bits } = slot;
    if (!(bits & ~allowed[line]!) && bits & needed[line]!) found.push(slot);
  }
  return found;
}

/** Every kind of odds starts here, so this is where an observation becomes a constraint. */
export function positionAfter(rules: Rules, observations: readonly Observation[]): Position {
  const { size, touching } = rules;
  const water: Cell[] = [];
  const strikes: Exclude<Shot, { answer: 'miss' }>[] = [];
  for (const observation of observations)
    switch (observation.answer) {
      case 'miss':
        water.push(observation.cell);
        break;
      case 'clear':
        water.push(...observation.cells);
        break;
      case 'contact':
        break;
      case 'hit':
      case 'sunk':
        strikes.push(observation);
        break;
      default:
        observation satisfies never;
    }

  const cellsWhere = (test: (shot: Shot, turn: number) => boolean): Cell[] =>
    strikes.filter(test).map(({ cell }) => cell);
  const hits = strikes.map(({ cell }) => cell).sort((a, b) => a - b);
  const hitLines = linesOf(size, hits);
  const unhit = complement(hitLines);
  const keepsClear = ({ stripsWithMargin, line, bits }: Slot): boolean =>
    stripsWithMargin.every(
      (strip) =>
        strip.line < size !== line < size ||
        (hitLines[strip.line]! & strip.bits) === (strip.line === line ? hitLines[line]! & bits : 0),
    );

  const sunk: ShipOptions[] = [];
  const afloat: ShipOptions[] = [];
  const sinkings = strikes.filter((shot) => shot.answer === 'sunk');
  for (const [index, { name, length }] of rules.fleet.entries()) {
    const mayBeItsHit = (shot: Shot): boolean =>
      shot.answer === 'hit' && (shot.ship ?? name) === name;
    // Namesakes are interchangeable, so they are taken to sink in the fleet's order.
    const sunkBefore = sunk.filter((ship) => ship.name === name).length;
    const sinking = sinkings.filter(({ ship }) => ship === name)[sunkBefore];
    let fitting: Slot[];
    if (sinking) {
      const sunkOn = strikes.indexOf(sinking);
      const damage = cellsWhere(
        (shot, turn) => turn === sunkOn || (turn < sunkOn && mayBeItsHit(shot)),
      );
      fitting = slotsWithin(
        slotsFor(rules, length),
        linesOf(size, damage),
        linesOf(size, [sinking.cell]),
      );
    } else {
      const barred = water.concat(cellsWhere((shot) => !mayBeItsHit(shot)));
      fitting = slotsWithin(slotsFor(rules, length), complement(linesOf(size, barred)), unhit);
    }
    const slots = touching ? fitting : fitting.filter(keepsClear);
    (sinking ? sunk : afloat).push({ index, name, length, slots });
  }
  afloat.sort((a, b) => b.length - a.length);
  const contacts = openContacts(observations, water);
  return { size, touching, sunk, afloat, hits, contacts, weightOf: unweighted };
}
