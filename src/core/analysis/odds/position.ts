import type { Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import { isHit, type Shot } from '../../rules/shots';
import { allBerths, linesOf, type Berth } from '../../rules/slots';

/** A ship, and the berths that the answers leave it when it is taken alone. */
export interface Suspect {
  /** Its place in the rules' fleet. */
  readonly index: number;
  readonly name: string;
  readonly length: number;
  readonly berths: readonly Berth[];
}

/**
 * The answers as a puzzle. A layout fits them exactly when it gives each ship one of its berths,
 * no two ships clash, and every hit is covered.
 */
export interface Position {
  readonly size: number;
  readonly touching: boolean;
  readonly sunk: readonly Suspect[];
  /** Longest first. */
  readonly afloat: readonly Suspect[];
  readonly hits: readonly Cell[];
}

/** A berth for each ship, in the order of the rules' fleet. */
export type Mooring = readonly Berth[];

export function readPosition(rules: Rules, shots: readonly Shot[]): Position {
  const { size, touching } = rules;
  const cellsWhere = (test: (shot: Shot, turn: number) => boolean): Cell[] =>
    shots.filter(test).map(({ cell }) => cell);
  const hits = cellsWhere(isHit).sort((a, b) => a - b);
  const hitLines = linesOf(size, hits);
  const keepsClear = ({ hullAndMargin, line, bits }: Berth): boolean =>
    touching ||
    hullAndMargin.every(
      (strip) =>
        strip.line < size !== line < size ||
        (hitLines[strip.line]! & strip.bits) === (strip.line === line ? hitLines[line]! & bits : 0),
    );

  const sunk: Suspect[] = [];
  const afloat: Suspect[] = [];
  const sinkings = shots.filter((shot) => shot.answer === 'sunk');
  for (const [index, { name, length }] of rules.fleet.entries()) {
    const mayBeItsHit = (shot: Shot): boolean =>
      shot.answer === 'hit' && (shot.ship ?? name) === name;
    // Namesakes are interchangeable, so they are taken to sink in the fleet's order.
    const sunkBefore = sunk.filter((ship) => ship.name === name).length;
    const sinking = sinkings.filter(({ ship }) => ship === name)[sunkBefore];
    let fits: (berth: Berth) => boolean;
    if (sinking) {
      const sunkOn = shots.indexOf(sinking);
      const damage = linesOf(
        size,
        cellsWhere((shot, turn) => turn === sunkOn || (turn < sunkOn && mayBeItsHit(shot))),
      );
      fits = ({ line, bits, cells }) => !(bits & ~damage[line]!) && cells.includes(sinking.cell);
    } else {
      const barred = linesOf(
        size,
        cellsWhere((shot) => !mayBeItsHit(shot)),
      );
      fits = ({ line, bits }) => !(bits & barred[line]!) && (bits & ~hitLines[line]!) !== 0;
    }
    const berths = allBerths(size, length).filter((berth) => fits(berth) && keepsClear(berth));
    (sinking ? sunk : afloat).push({ index, name, length, berths });
  }
  afloat.sort((a, b) => b.length - a.length);
  return { size, touching, sunk, afloat, hits };
}
