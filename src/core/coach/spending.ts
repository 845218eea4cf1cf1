// Points that a side never turned into weapons. No single move need have been at fault.
import { pointsOf, recordBefore, weaponsLeft, weaponsOn, type BattleRecord } from '../game/arsenal';
import { firedBy, otherSide, type Side } from '../game/sides';
import { rulesOfSea, type Rules } from '../rules/rules';
import { WEAPONS, type WeaponName } from '../rules/weapons';

export type Unspent =
  /** The game ended with `points` in hand, enough for the dearest weapon. */
  | { readonly code: 'unspent'; readonly points: number }
  /** `weapon` sank, though the side could have bought it in place of its last move, a plain shot. */
  | { readonly code: 'lost-weapon'; readonly points: number; readonly weapon: WeaponName };

function weaponsLostUnused(rules: Rules, record: BattleRecord, side: Side): Unspent[] {
  const sinkings = firedBy(record.shots, otherSide(side)).filter(({ answer }) => answer === 'sunk');
  return sinkings.flatMap(({ move }) => {
    const before = recordBefore(record, move);
    const last = firedBy(before.shots, side).at(-1);
    if (!last || before.weaponsUsed.some((used) => used.move === last.move)) return [];
    const couldPay = pointsOf(recordBefore(record, last.move), side);
    const left = weaponsLeft(rules, recordBefore(record, move + 1), side);
    return weaponsLeft(rules, before, side)
      .filter((weapon) => !left.includes(weapon) && WEAPONS[weapon].price <= couldPay)
      .map((weapon) => ({ code: 'lost-weapon', weapon, points: pointsOf(before, side) }));
  });
}

/** The weapon lost with most points in hand, and then the points left at the end. */
export function unspentIn(rules: Rules, record: BattleRecord, side: Side): Unspent[] {
  const prices = weaponsOn(rulesOfSea(rules, side).fleet).map((weapon) => WEAPONS[weapon].price);
  if (prices.length === 0 || firedBy(record.shots, side).length === 0) return [];
  const lost = weaponsLostUnused(rules, record, side).sort((a, b) => b.points - a.points);
  const points = pointsOf(record, side);
  const atEnd = points >= Math.max(...prices) ? [{ code: 'unspent', points } as const] : [];
  return [...lost.slice(0, 1), ...atEnd];
}
