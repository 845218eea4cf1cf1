// Grades every move that can be made under rules with weapons, by the turns that it gives up: through
// its aim, and through what it buys.
import type { Knowledge } from '../game/view';
import { memoize } from '../memoize';
import type { Cell } from '../rules/grid';
import { usesWeapon, weaponOf, WEAPONS, type Attack } from '../rules/weapons';
import { sumOf } from '../sums';
import { expectedHitsOf, valueAttacks, type ValuedAttack } from './attacks';
import { assess, qualityOf, TOLERANCE, type AttackGrades, type AttackOdds } from './grading';
import { countedOddsOf, type Odds } from './odds';
import { positionAfter } from './odds/position';

export type GradedAttack = ValuedAttack & AttackGrades;

/** The turns given up by a move of no quality at all. A wasted plain shot still earns a point. */
const TURNS_WASTED = { shot: 0.6, weapon: 1 };

/** Every legal attack, the best first. */
export function gradeAttacks(
  knowledge: Knowledge,
  odds: Pick<Odds, 'chances'> & { readonly margin?: number },
): GradedAttack[] {
  const options = valueAttacks(knowledge, odds);
  // The benchmarks run on Node 20 too, which has no `Map.groupBy`.
  const kinds = [...new Set(options.map(({ attack }) => weaponOf(attack)))];
  const byWeapon = new Map(
    kinds.map((kind) => [kind, options.filter(({ attack }) => weaponOf(attack) === kind)]),
  );
  const open = byWeapon.get(null)!.map(({ cells }) => cells[0]!);
  const isEven = assess(odds, open, [], open[0]!).rival === null;
  const peak = Math.max(...open.map((cell) => odds.chances[cell]!));

  /** The likeliest cell is never a fault, whatever the valuation prefers. */
  const shotQuality = (chance: number, turnsLost: number): number =>
    Math.max(
      qualityOf({ chance, rival: { cell: 0, chance: peak }, margin: odds.margin })!,
      1 - turnsLost / TURNS_WASTED.shot,
    );

  return options.map((option) => {
    const { attack, cells, worth } = option;
    const aims = byWeapon.get(weaponOf(attack))!;
    const bestAim = aims[0]!.worth;
    const total = sumOf(cells, (cell) => odds.chances[cell]!);
    const purchaseLoss = options[0]!.worth - bestAim;
    const purchase =
      byWeapon.size === 1 ? null : Math.max(0, 1 - purchaseLoss / TURNS_WASTED.weapon);

    if (!usesWeapon(attack)) {
      const aim = isEven ? null : total === 0 ? 0 : shotQuality(total, bestAim - worth);
      return {
        ...option,
        aim,
        purchase,
        loss: purchaseLoss + (1 - (aim ?? 1)) * TURNS_WASTED.shot,
      };
    }
    const aimLoss = Math.max(bestAim - worth, total === 0 ? TURNS_WASTED.weapon : 0);
    const areAlike = aimLoss < TOLERANCE && bestAim - aims.at(-1)!.worth < TOLERANCE;
    const aim = areAlike ? null : Math.max(0, 1 - aimLoss / TURNS_WASTED.weapon);
    return { ...option, aim, purchase, loss: purchaseLoss + aimLoss };
  });
}

/** Gives attacks their chances. Those of sonar and torpedoes take counts of the layouts. */
export function oddsOfAttacks(
  knowledge: Knowledge,
  { chances }: Pick<Odds, 'chances'>,
): (option: Omit<AttackOdds, 'expected'>) => AttackOdds {
  const { rules, observations } = knowledge;
  const counted = memoize(() => countedOddsOf(positionAfter(rules, observations)), 1);
  const chanceOfMeeting = memoize(
    (attack: Attack, cells: readonly Cell[]) =>
      expectedHitsOf(knowledge, counted(), { attack, cells }),
    Infinity,
  );
  return ({ attack, cells }) => {
    const total = sumOf(cells, (cell) => chances[cell]!);
    const isSum = !usesWeapon(attack) || WEAPONS[attack.weapon].kind === 'pattern' || total === 0;
    return { attack, cells, expected: isSum ? total : chanceOfMeeting(attack, cells) };
  };
}
