// A battle's record as the moves that a player would tell it by.
import { weaponsOn, type BattleRecord, type UsedWeapon } from '../../../../core/game/arsenal';
import { firedBy, rulesOfShooter, type FiredShot, type Side } from '../../../../core/game/sides';
import type { PublicView } from '../../../../core/game/view';
import { shipsAfloat } from '../../../../core/rules/shots';
import type { WeaponName } from '../../../../core/rules/weapons';

/** One shot, a salvo or a weapon. Sonar has no shots. */
export interface ToldMove {
  readonly by: Side;
  readonly shots: readonly FiredShot[];
  readonly used?: UsedWeapon;
}

/** It grows with every answer, even sonar's, which is no shot. */
export const answerCount = ({ shots, weaponsUsed }: BattleRecord): number =>
  shots.length + weaponsUsed.length;

export function toldMoves({ shots, weaponsUsed }: BattleRecord): ToldMove[] {
  const struck = Map.groupBy(shots, ({ move }) => move);
  const sides = new Map([...shots, ...weaponsUsed].map(({ move, by }) => [move, by]));
  return [...sides]
    .sort(([a], [b]) => a - b)
    .map(([move, by]) => ({
      by,
      shots: struck.get(move) ?? [],
      used: weaponsUsed.find((used) => used.move === move),
    }));
}

/** The moves that one side has made since the other's last. */
export const lastTurnOf = (moves: readonly ToldMove[]): ToldMove[] =>
  moves.slice(moves.findLastIndex(({ by }) => by !== moves.at(-1)?.by) + 1);

/** The weapon that went down with this shot's ship, if no other carries it and the battle goes on. */
export function weaponLostTo(
  { rules, shots, hunt }: PublicView,
  shot: FiredShot,
): WeaponName | undefined {
  if (shot.answer !== 'sunk' || (hunt && shot.move >= hunt.from)) return undefined;
  const fired = firedBy(shots, shot.by);
  const sinking = fired.findIndex(({ cell }) => cell === shot.cell);
  const sea = rulesOfShooter(rules, shot.by);
  const afloat = shipsAfloat(sea, fired.slice(0, sinking + 1));
  const weapon = sea.fleet.find(({ name }) => name === shot.ship)?.weapon;
  return weapon && afloat.length > 0 && !weaponsOn(afloat).includes(weapon) ? weapon : undefined;
}

export const weaponsLostTo = (view: PublicView, { shots }: ToldMove): WeaponName[] =>
  shots.flatMap((shot) => weaponLostTo(view, shot) ?? []);
