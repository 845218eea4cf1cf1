// A mission's objective and stars in words, from their data.
import { targetShip } from '../../../core/rules/objective';
import type { Rules } from '../../../core/rules/rules';
import type { Mark, MissionTerms, Skill } from '../../../core/voyage/mission';
import { percent, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';

/** What to sink or survive, without any limit on the player's turns. */
export function goalText({ objective, fleet }: Rules): string {
  if (objective?.kind === 'survive')
    return translate('objective.survive', { turns: objective.turns });
  const ship = fleet.length === 1 ? fleet[0]?.name : targetShip(objective);
  return ship ? translate('objective.sink-ship', { ship }) : translate('objective.sink');
}

function objectiveText(rules: Rules): string {
  const turns = rules.objective?.kind === 'sink' ? rules.objective.within : undefined;
  return sentences(
    goalText(rules),
    turns !== undefined && translate('objective.within', { turns }),
  );
}

const markText = (mark: Mark): string =>
  mark.kind === 'turns'
    ? translate('star.turns', { turns: mark.turns })
    : translate('star.afloat', { ships: mark.ships });

function skillText({ objective }: Rules, skill: Skill): string {
  if (skill.kind === 'aim') return translate('star.aim', { aim: percent(skill.least) });
  const ship = targetShip(objective);
  return ship && skill.kind === 'no-wasted-shot'
    ? translate('star.no-wasted-shot-at', { ship })
    : translate(`star.${skill.kind}`);
}

/** What the review's word in the star for skill means, where it has one. */
export const skillNote = ({ kind }: Skill): string | null =>
  kind === 'no-wasted-shot' ? null : translate(`star.about-${kind}`);

/** What each star needs. The first is for the objective. */
export const starTexts = (
  rules: Rules,
  { mark, skill }: MissionTerms,
): [objective: string, mark: string, skill: string] => [
  objectiveText(rules),
  markText(mark),
  skillText(rules, skill),
];
