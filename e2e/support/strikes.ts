// What a stored game's moves did to the boards. It is worked out here rather than by the engine, so
// that tests do not share the app's mistakes.
import type { Move, Setup } from '../../src/core/game/game.ts';
import type { Rules } from '../../src/core/rules/rules.ts';
import type { WeaponUse } from '../../src/core/rules/weapons.ts';

/** A cell that was fired at, or that sonar cleared. */
export interface Mark {
  readonly by: 0 | 1;
  readonly cell: number;
  readonly kind: 'shot' | 'cleared';
}

export const fleetOf = ({ fleet, playerFleet }: Rules, side: 0 | 1): Rules['fleet'] =>
  side === 0 ? (playerFleet ?? fleet) : fleet;

/** The cells of each of a side's ships, or none while its fleet is sealed. */
export function shipsOf({ rules, layouts }: Setup, side: 0 | 1): number[][] {
  const layout = layouts[side];
  if (layout === 'sealed') return [];
  return fleetOf(rules, side).map(({ name, length }, index) => {
    const position = layout[index];
    if (!position) throw new Error(`The stored game has no place for its ${name}.`);
    const step = position.direction === 'across' ? 1 : rules.size;
    return Array.from({ length }, (_, along) => position.cell + along * step);
  });
}

const gap = (size: number, a: number, b: number): [rows: number, columns: number] => [
  Math.abs(Math.floor(a / size) - Math.floor(b / size)),
  Math.abs((a % size) - (b % size)),
];

const areNeighbours = (size: number, a: number, b: number): boolean =>
  Math.max(...gap(size, a, b)) <= 1;

function areaOf(size: number, { weapon, cell: aim, direction }: WeaponUse): number[] {
  const area = Array.from({ length: size ** 2 }, (_, cell) => cell).filter((cell) => {
    const [rows, columns] = gap(size, aim, cell);
    const inLine = (direction === 'across' ? rows : columns) === 0;
    if (weapon === 'torpedo') return inLine;
    if (!areNeighbours(size, aim, cell)) return false;
    return weapon === 'charges' ? inLine : weapon !== 'strike' || rows === columns;
  });
  return weapon === 'torpedo' && area[0] !== aim ? area.reverse() : area;
}

/** In order. What follows the shot that sinks the last ship never lands, and is left out. */
export function marksOf(setup: Setup, moves: readonly Move[]): Mark[] {
  const { size, touching, islands = [] } = setup.rules;
  const marks: Mark[] = [];
  for (const move of moves) {
    if (move.kind !== 'fire') continue;
    const { by } = move;
    const ships = shipsOf(setup, by === 0 ? 1 : 0);
    const isMarked = (cell: number): boolean =>
      marks.some((it) => it.by === by && it.cell === cell);
    const isShip = (cell: number): boolean => ships.flat().includes(cell);
    const mark = (kind: Mark['kind'], cells: readonly number[]): void => {
      for (const cell of cells)
        if (ships.length === 0 || !ships.flat().every(isMarked)) marks.push({ by, cell, kind });
    };

    if ('cells' in move) mark('shot', move.cells);
    else if (ships.length === 0)
      for (const found of move.answers ?? []) {
        if ('cell' in found) mark('shot', [found.cell]);
        else if (found.answer === 'clear') mark('cleared', found.cells);
      }
    else {
      const shores = touching ? [] : ships.filter((ship) => ship.every(isMarked)).flat();
      const open = areaOf(size, move).filter(
        (cell) =>
          !isMarked(cell) &&
          !islands.includes(cell) &&
          !shores.some((wreck) => areNeighbours(size, wreck, cell)),
      );
      const first = open.findIndex(isShip);
      if (move.weapon === 'sonar') mark('cleared', first < 0 ? open : []);
      else mark('shot', move.weapon === 'torpedo' && first >= 0 ? open.slice(0, first + 1) : open);
    }
  }
  return marks;
}
