import { gradeAttacks, oddsOfAttacks } from '../../analysis/grade-attacks';
import { gradeOf, isBad, likeliestOf } from '../../analysis/grading';
import type { Odds } from '../../analysis/odds';
import type { Knowledge } from '../../game/view';
import { openCells } from '../../rules/shots';
import { sameAttack, usesWeapon, weaponOf, type Attack } from '../../rules/weapons';
import type { ExplainedAttack } from '../lesson';
import { aimEvidence, passesContact, purchaseEvidence, uselessWeapon } from './attack-evidence';
import { judge } from './find-reason';

type KnownOdds = Odds & { readonly margin?: number; readonly learned?: boolean };

/** Values a position once. The result grades any legal attack in it, and says why if it is bad. */
export function attackJudge(
  knowledge: Knowledge,
  odds: KnownOdds,
): (attack: Attack) => ExplainedAttack {
  const { rules, observations } = knowledge;
  const options = gradeAttacks(knowledge, odds);
  const withOdds = oddsOfAttacks(knowledge, odds);
  const likeliest = [likeliestOf(odds.chances, openCells(rules, observations))];

  return (attack) => {
    const { aim, purchase, loss, ...option } = options.find((each) =>
      sameAttack(each.attack, attack),
    )!;
    const chosen = withOdds(option);
    const graded = { chosen, better: null, aim, purchase, loss };
    if ((gradeOf(graded) ?? 'best') === 'best') return graded;

    const isAimWorse = (aim ?? 1) <= (purchase ?? 1);
    const best = options.find((each) => !isAimWorse || weaponOf(each.attack) === weaponOf(attack))!;
    // Among plain shots, the likeliest is the one whose merit can be shown.
    const better = withOdds(
      usesWeapon(best.attack) ? best : { attack: { cells: likeliest }, cells: likeliest },
    );
    if (!isBad(graded)) return { ...graded, better };

    const choice = { knowledge, odds, chosen, better };
    const shotReason =
      isAimWorse && !usesWeapon(attack)
        ? judge(rules, observations, attack.cells, attack.cells[0]!, odds).reason
        : undefined;
    // Where sonar has pointed the way, that says more than any count of room.
    if (shotReason && (chosen.expected === 0 || !passesContact(choice)))
      return { ...graded, better, reason: { ...shotReason, waste: loss } };
    const evidence =
      uselessWeapon(choice) ?? (isAimWorse ? aimEvidence(choice) : purchaseEvidence(choice));
    return { ...graded, better, reason: { ...evidence, chosen, better, waste: loss } };
  };
}

export const judgeAttack = (
  knowledge: Knowledge,
  odds: KnownOdds,
  attack: Attack,
): ExplainedAttack => attackJudge(knowledge, odds)(attack);
