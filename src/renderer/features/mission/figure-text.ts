// The player's own figure, to set beside what a star needs.
import { firedBy, PLAYER } from '../../../core/game/sides';
import { turnsLeft } from '../../../core/game/turns';
import type { View } from '../../../core/game/view';
import { shipsOf } from '../../../core/rules/placement';
import { shipsToSink } from '../../../core/rules/shots';
import { markFigure } from '../../../core/voyage/figures';
import type { MissionTerms } from '../../../core/voyage/mission';
import { percent, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { skillNote } from '../voyage/terms-text';
import type { StarTally } from './star-tally.svelte';

function objectiveShortfall(view: View): string {
  const { rules, revealed } = view;
  if (rules.objective?.kind === 'survive')
    // The turn that sank the last ship was not survived.
    return translate('debriefing.turns-short', {
      turns: (turnsLeft(view) ?? 0) + (view.outcome?.resigned ? 0 : 1),
    });
  if (!revealed) return '';
  const fired = firedBy(view.shots, PLAYER);
  const wanted = shipsToSink(rules, fired).map(({ name }) => name);
  const left = shipsOf(rules, revealed)
    .flatMap(({ name, cells }) => (wanted.includes(name) ? cells : []))
    .filter((cell) => !fired.some((shot) => shot.cell === cell));
  return translate('debriefing.cells-left', { count: left.length });
}

function markText(view: View, { mark }: MissionTerms): string {
  const figure = markFigure(view, mark);
  return mark.kind === 'turns'
    ? translate('debriefing.turns', { turns: figure })
    : translate('debriefing.afloat', { ships: figure });
}

function skillShortfall(view: View, { skill }: MissionTerms, tally: StarTally): string {
  const { skilled, figure } = tally;
  if (view.assisted) return translate('debriefing.hinted');
  if (skilled === undefined) return translate('debriefing.judging');
  if (figure === undefined) return '';
  return sentences(
    skill.kind === 'aim'
      ? translate('debriefing.aim', { aim: percent(figure) })
      : translate(`debriefing.${skill.kind}`, { count: figure }),
    skillNote(skill),
  );
}

/** One for each star, or nothing. After a failure only the objective matters. */
export const figureTexts = (view: View, terms: MissionTerms, tally: StarTally): string[] =>
  tally.won
    ? ['', markText(view, terms), skillShortfall(view, terms, tally)]
    : [objectiveShortfall(view), '', ''];
