// What weapons add to a game's record: points, which weapons are left, and what sonar has found.
import { ok, refuse, type Result } from '../result';
import type { Cell } from '../rules/grid';
import { ownFleet, rulesOfSea, type Rules, type ShipClass } from '../rules/rules';
import { bareShot, openCells, shipsAfloat, type Observation, type Scan } from '../rules/shots';
import {
  areaOf,
  OPENING_POINTS,
  POINTS_PER_SHOT,
  WEAPON_NAMES,
  WEAPONS,
  type WeaponName,
  type WeaponUse,
} from '../rules/weapons';
import { sumOf } from '../sums';
import { firedBy, otherSide, type FiredShot, type Side } from './sides';

/** A weapon in a game's record. The cells that it struck are the shots with the same `move`. */
export interface UsedWeapon extends WeaponUse {
  readonly by: Side;
  readonly move: number;
  /** What it found, if it is sonar. */
  readonly scan?: Scan;
}

/** All that both sides have done, each list in order. */
export interface BattleRecord {
  readonly shots: readonly FiredShot[];
  readonly weaponsUsed: readonly UsedWeapon[];
}

/** The record as it stood when move number `move` was chosen. */
export const recordBefore = ({ shots, weaponsUsed }: BattleRecord, move: number): BattleRecord => ({
  shots: shots.filter((shot) => shot.move < move),
  weaponsUsed: weaponsUsed.filter((used) => used.move < move),
});

/** All that `side` has learned of the enemy's board, in order. */
export function observationsOf({ shots, weaponsUsed }: BattleRecord, side: Side): Observation[] {
  const fired = firedBy(shots, side);
  const found: Observation[] = fired.map(bareShot);
  for (const { by, move, scan } of weaponsUsed.toReversed())
    if (by === side && scan)
      found.splice(fired.findLastIndex((shot) => shot.move < move) + 1, 0, scan);
  return found;
}

export function pointsOf({ shots, weaponsUsed }: BattleRecord, side: Side): number {
  const bought = weaponsUsed.filter(({ by }) => by === side);
  const plain = firedBy(shots, side).filter(({ move }) => bought.every((it) => it.move !== move));
  const spent = sumOf(bought, ({ weapon }) => WEAPONS[weapon].price);
  return OPENING_POINTS + plain.length * POINTS_PER_SHOT - spent;
}

/** The weapons that some ships carry between them, in the usual order. */
export const weaponsOn = (ships: readonly ShipClass[]): WeaponName[] =>
  WEAPON_NAMES.filter((name) => ships.some(({ weapon }) => weapon === name));

/** The weapons whose ships `side` still has afloat. */
export const weaponsLeft = (rules: Rules, { shots }: BattleRecord, side: Side): WeaponName[] =>
  weaponsOn(shipsAfloat(rulesOfSea(rules, side), firedBy(shots, otherSide(side))));

/** What a side has to spend, and the weapons that it still has. */
export interface Stock {
  readonly points: number;
  readonly weapons: readonly WeaponName[];
}

export const stockOf = (rules: Rules, record: BattleRecord, side: Side): Stock => ({
  points: pointsOf(record, side),
  weapons: weaponsLeft(rules, record, side),
});

/** Says why a side does not have a weapon. */
export function refuseAbsent(rules: Rules, weapon: WeaponName): Result<never> {
  const carrier = ownFleet(rules).findLast((ship) => ship.weapon === weapon);
  return carrier
    ? refuse('weapon-sunk', { weapon, ship: carrier.name })
    : refuse('no-such-weapon', { weapon });
}

/** Refuses a weapon that cannot be bought now, wherever it is aimed. */
export function checkPurchase(
  rules: Rules,
  { points, weapons }: Stock,
  weapon: WeaponName,
): Result<WeaponName> {
  if (!weapons.includes(weapon)) return refuseAbsent(rules, weapon);
  const { price } = WEAPONS[weapon];
  return points < price ? refuse('too-few-points', { weapon, price, points }) : ok(weapon);
}

/** The open cells under a weapon, in the order answered. A torpedo may stop short of the last. */
export function cellsCovered(
  rules: Rules,
  observations: readonly Observation[],
  use: WeaponUse,
): Cell[] {
  const open = new Set(openCells(rules, observations));
  return areaOf(rules.size, use).filter((cell) => open.has(cell));
}

/** Accepts a weapon that can be bought and covers an open cell, and gives those cells. */
export function checkAim(
  rules: Rules,
  observations: readonly Observation[],
  stock: Stock,
  use: WeaponUse,
): Result<Cell[]> {
  const { weapon } = use;
  const bought = checkPurchase(rules, stock, weapon);
  if (!bought.ok) return bought;
  const cells = cellsCovered(rules, observations, use);
  return cells.length > 0 ? ok(cells) : refuse('covers-nothing', { weapon });
}
