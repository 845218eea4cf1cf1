// The five weapons, and the cells that each covers.
import {
  allCells,
  cellsOf,
  DIRECTIONS,
  isCell,
  laneEnds,
  offset,
  type Cell,
  type Direction,
} from './grid';

/** Rows down and columns right from the centre, in reading order, for a weapon aimed across. */
type Pattern = readonly (readonly [down: number, right: number])[];

type Weapon = { readonly price: number } & (
  | { readonly kind: 'pattern' | 'sonar'; readonly cells: Pattern; readonly rotates: boolean }
  /** Runs along a row or column from either end, and stops at the first ship. */
  | { readonly kind: 'torpedo'; readonly rotates: true }
);

const SQUARE: Pattern = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));
const DIAGONALS = SQUARE.filter(([down, right]) => Math.abs(down) === Math.abs(right));
const LINE = SQUARE.filter(([down]) => down === 0);

export const WEAPON_NAMES = ['strike', 'barrage', 'torpedo', 'charges', 'sonar'] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

/** Stored games are replayed by this table, so a changed weapon needs a new name. */
export const WEAPONS: Readonly<Record<WeaponName, Weapon>> = {
  strike: { kind: 'pattern', cells: DIAGONALS, rotates: false, price: 4 },
  barrage: { kind: 'pattern', cells: SQUARE, rotates: false, price: 6 },
  torpedo: { kind: 'torpedo', rotates: true, price: 4 },
  charges: { kind: 'pattern', cells: LINE, rotates: true, price: 2 },
  sonar: { kind: 'sonar', cells: SQUARE, rotates: false, price: 3 },
};

export const OPENING_POINTS = 3;
/** Earned by each plain shot, hit or miss. */
export const POINTS_PER_SHOT = 1;

export interface WeaponUse {
  readonly weapon: WeaponName;
  /** Its centre, or the cell at the edge where a torpedo enters. */
  readonly cell: Cell;
  /** Given just when the weapon `rotates`. */
  readonly direction?: Direction;
}

/** What a side does on its turn: plain shots, or a weapon. */
export type Attack = { readonly cells: readonly Cell[] } | WeaponUse;

export const usesWeapon = (attack: Attack): attack is WeaponUse => 'weapon' in attack;

export const weaponOf = (attack: Attack): WeaponName | null =>
  usesWeapon(attack) ? attack.weapon : null;

export const isSonar = (attack: Attack): boolean =>
  usesWeapon(attack) && WEAPONS[attack.weapon].kind === 'sonar';

export const sameAttack = (a: Attack, b: Attack): boolean =>
  usesWeapon(a)
    ? usesWeapon(b) && a.weapon === b.weapon && a.cell === b.cell && a.direction === b.direction
    : !usesWeapon(b) && a.cells.join() === b.cells.join();

/** Without whatever else a record keeps beside it. */
export const bareAttack = (attack: Attack): Attack =>
  usesWeapon(attack) ? bareUse(attack) : { cells: attack.cells };

export const bareUse = ({ weapon, cell, direction }: WeaponUse): WeaponUse => ({
  weapon,
  cell,
  ...(direction && { direction }),
});

function torpedoRun(size: number, cell: Cell, direction: Direction): Cell[] {
  const [first, last] = laneEnds(size, cell, direction);
  const lane = cellsOf(size, { cell: first, direction }, size);
  if (cell === first) return lane;
  return cell === last ? lane.reverse() : [];
}

/** The cells under a weapon, open or not, in the order answered. None if it cannot be aimed so. */
export function areaOf(size: number, { weapon, cell, direction }: WeaponUse): Cell[] {
  const definition = WEAPONS[weapon];
  if (!isCell(size, cell) || definition.rotates !== (direction !== undefined)) return [];
  if (definition.kind === 'torpedo') return torpedoRun(size, cell, direction!);
  return definition.cells.flatMap(
    ([down, right]) =>
      (direction === 'down' ? offset(size, cell, right, down) : offset(size, cell, down, right)) ??
      [],
  );
}

/** Every way to aim a weapon. */
export const allUsesOf = (size: number, weapon: WeaponName): WeaponUse[] =>
  allCells(size)
    .flatMap((cell): WeaponUse[] =>
      WEAPONS[weapon].rotates
        ? DIRECTIONS.map((direction) => ({ weapon, cell, direction }))
        : [{ weapon, cell }],
    )
    .filter((use) => areaOf(size, use).length > 0);
