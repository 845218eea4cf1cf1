// The weapons that a side could use, going only by what it knows.
import { memoize } from '../memoize';
import type { Result } from '../result';
import type { Cell } from '../rules/grid';
import { ownFleet } from '../rules/rules';
import { checkTargets } from '../rules/shots';
import {
  allUsesOf,
  areaOf,
  usesWeapon,
  WEAPONS,
  type Attack,
  type WeaponName,
  type WeaponUse,
} from '../rules/weapons';
import { checkAim, weaponsOn, type Stock } from './arsenal';
import type { Knowledge } from './view';

export interface WeaponInHand {
  readonly weapon: WeaponName;
  /** 0 while some ship that carries it is unhit, rising to 1 when one more hit would lose it. */
  readonly danger: number;
}

/** The weapons whose ships are afloat, whatever they cost. */
export function weaponsInHand({ rules, arsenal }: Knowledge): WeaponInHand[] {
  if (!arsenal) return [];
  const fleet = ownFleet(rules);
  return weaponsOn(fleet).flatMap((weapon) => {
    let [hitsLeft, isFound] = [0, true];
    for (const [index, ship] of fleet.entries()) {
      if (ship.weapon !== weapon) continue;
      hitsLeft += ship.length - arsenal.damage[index]!;
      isFound &&= arsenal.damage[index]! > 0;
    }
    return hitsLeft > 0 ? [{ weapon, danger: isFound ? 2 / (1 + hitsLeft) : 0 }] : [];
  });
}

export const affordableWeapons = (knowledge: Knowledge): WeaponName[] =>
  weaponsInHand(knowledge)
    .map(({ weapon }) => weapon)
    .filter((weapon) => WEAPONS[weapon].price <= knowledge.arsenal!.points);

export const stockIn = (known: Knowledge): Stock => ({
  points: known.arsenal?.points ?? 0,
  weapons: weaponsInHand(known).map(({ weapon }) => weapon),
});

/** Accepts a move that the rules would take, and gives the open cells under it. */
export const checkAttack = (known: Knowledge, attack: Attack): Result<readonly Cell[]> =>
  usesWeapon(attack)
    ? checkAim(known.rules, known.observations, stockIn(known), attack)
    : checkTargets(known.rules, known.observations, attack.cells, known.due);

/** A weapon where it is aimed. */
export interface Aim {
  readonly use: WeaponUse;
  /** The open cells under it, in the order answered. */
  readonly cells: readonly Cell[];
}

const allAims = memoize(
  (size: number, weapon: WeaponName): Aim[] =>
    allUsesOf(size, weapon).map((use) => ({ use, cells: areaOf(size, use) })),
  20,
);

/** Every way to aim a weapon that covers some of the `open` cells, with those cells. */
export function aimsOf(size: number, open: readonly Cell[], weapon: WeaponName): Aim[] {
  const isOpen = new Array<boolean>(size * size).fill(false);
  for (const cell of open) isOpen[cell] = true;
  return allAims(size, weapon)
    .map(({ use, cells }) => ({ use, cells: cells.filter((cell) => isOpen[cell]) }))
    .filter(({ cells }) => cells.length > 0);
}
