// All that is said for a reason about a weapon, as claims about the list of layouts that fit the answers.
import type { AttackOdds } from '../../analysis/grading';
import type { Arsenal } from '../../game/view';
import { weaponOf, WEAPONS, type WeaponName } from '../../rules/weapons';
import type { AttackReason } from './attack-schema';
import { apart, type LayoutList, type PlacedShip } from './testing-layouts';

type Claims = Record<string, boolean>;

const weaponIn = ({ attack }: AttackOdds): WeaponName | null => weaponOf(attack);

/** The mean of the hits that an attack scores, or of the contacts that sonar finds. */
export function listedYield(listing: LayoutList, odds: AttackOdds): number {
  if (weaponIn(odds) !== 'torpedo' && weaponIn(odds) !== 'sonar')
    return odds.cells.reduce((hits, cell) => hits + listing.chanceAt(cell), 0);
  const { layouts } = listing;
  const met = new Map<PlacedShip, boolean>();
  const isMet = (ship: PlacedShip): boolean => {
    if (!met.has(ship))
      met.set(
        ship,
        ship.cells.some((cell) => odds.cells.includes(cell)),
      );
    return met.get(ship)!;
  };
  return layouts.filter((layout) => layout.some(isMet)).length / layouts.length;
}

function claimsOf(listing: LayoutList, { points, damage }: Arsenal, reason: AttackReason): Claims {
  const { rules, shots, scans, ways, wrecks } = listing;
  const { chosen, better } = reason;
  const [here, there] = [listedYield(listing, chosen), listedYield(listing, better)];
  const [bought, passedOver] = [weaponIn(chosen), weaponIn(better)];
  const [paid, price] = [bought, passedOver].map((weapon) => (weapon ? WEAPONS[weapon].price : 0));
  const hits = shots.filter(({ answer }) => answer !== 'miss').map(({ cell }) => cell);
  const figures = {
    'the figures': Math.abs(here - chosen.expected) + Math.abs(there - better.expected) < 1e-9,
    'the better one could be paid for': price! <= points,
  };
  const aim = { ...figures, 'the same weapon': bought === passedOver };
  const purchase = { ...figures, 'another weapon': bought !== passedOver };

  switch (reason.code) {
    case 'empty-water':
      return { ...figures, 'no ship there': here === 0 };
    case 'sure-contact':
      return { ...figures, 'a certain contact': bought === 'sonar' && here === 1 };
    case 'passed-damage':
    case 'could-wait': {
      const { hit, code } = reason;
      const [near, far] = code === 'could-wait' ? [chosen, better] : [better, chosen];
      const isBeside = (cell: number): boolean => Math.hypot(...apart(rules.size, cell, hit)) === 1;
      const isOn = ({ cells }: { cells: readonly number[] }): boolean => cells.includes(hit);
      return {
        ...aim,
        'a hit on a ship afloat': hits.includes(hit) && ways.some(isOn) && !wrecks.some(isOn),
        'only the one is beside it': near.cells.some(isBeside) && !far.cells.some(isBeside),
      };
    }
    case 'passed-contact': {
      const outlines = scans.filter(
        ({ answer, cells }) => answer === 'contact' && !cells.some((cell) => hits.includes(cell)),
      );
      const enters = ({ cells }: AttackOdds, area: readonly number[]): boolean =>
        cells.some((cell) => area.includes(cell));
      return {
        ...aim,
        'the better is inside an outline': outlines.some(({ cells }) => enters(better, cells)),
        'the chosen is inside none': !outlines.some(({ cells }) => enters(chosen, cells)),
      };
    }
    case 'few-cells':
      return { ...aim, 'fewer cells': chosen.cells.length < better.cells.length };
    case 'fewer-hits':
      return { ...aim, 'fewer hits': bought !== null && bought !== 'sonar' && here < there };
    case 'foregone-answer':
      return {
        ...aim,
        'nearer to even': bought === 'sonar' && Math.abs(there - 0.5) < Math.abs(here - 0.5),
      };
    case 'other-aim':
      return aim;
    case 'unspent':
      return { ...purchase, 'a plain shot': !bought, 'the points': reason.points === points };
    case 'use-or-lose': {
      const carriers = rules.fleet.flatMap(({ weapon, length }, ship) =>
        weapon === passedOver && damage[ship]! < length ? [damage[ship]!] : [],
      );
      return { ...purchase, 'it was hit': carriers.length > 0 && !carriers.includes(0) };
    }
    case 'overpaid':
      return { ...purchase, 'a plain shot was better': !passedOver };
    case 'poor-value':
      return {
        ...purchase,
        'both score hits': [bought, passedOver].every((weapon) => weapon && weapon !== 'sonar'),
        'more for each point': there / price! > here / paid!,
      };
    case 'look-first':
      return { ...purchase, 'sonar was better': passedOver === 'sonar' };
    case 'other-weapon':
      return { ...purchase, 'two weapons': bought !== null && passedOver !== null };
  }
}

/** What a reason claims that is not so. */
export function falseAttackClaims(
  listing: LayoutList,
  arsenal: Arsenal,
  reason: AttackReason,
): string[] {
  const claims = claimsOf(listing, arsenal, reason);
  return Object.keys(claims).filter((claim) => !claims[claim]);
}
