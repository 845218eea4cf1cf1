// A battle's announcements for screen readers. Each is one string, so that it is read in order.
import { atOneKeyboard } from '../../../../core/game/mode';
import { latestTurn, scoreOf } from '../../../../core/game/score';
import { firedBy, otherSide, type FiredShot, type Side } from '../../../../core/game/sides';
import { isHalted, type View } from '../../../../core/game/view';
import { shipsAfloat } from '../../../../core/rules/shots';
import { list, sentences } from '../../../../locales/format';
import { translate } from '../../../../locales/translate';
import { gameTitle, playerName } from '../../../app/display-names';
import { endEntry, shotEntries, subjectOf, tossEntries } from './entries';
import { entryText } from './entry-text';

export const shotsText = (view: View, shots: readonly FiredShot[]): string =>
  sentences(...shots.flatMap((shot) => shotEntries(view, shot)).map(entryText));

/** Whose turn it is, or how the game ended. */
export function statusText(view: View): string {
  const { outcome, players, turn, side } = view;
  if (view.hunt && !outcome) return translate('hunt.prompt', { shots: view.hunt.shots.length });
  if (outcome ? view.remote?.dispute : isHalted(view)) return translate('dispute.no-result');
  if (view.remote?.unanswered.length)
    return translate('spoken.place', { place: translate('battle.unanswered') });
  if (outcome) return entryText(endEntry(view, outcome));
  const name = playerName(players[turn]);
  if (atOneKeyboard(view)) return translate('spoken.named-turn', { name });
  return translate(turn === side ? 'spoken.your-turn' : 'spoken.enemy-turn');
}

export function battleSummaryText(view: View): string {
  const opening = firedBy(view.shots, view.side).length === 0;
  const toss = opening ? tossEntries(view).map(entryText) : [];
  return sentences(
    translate('spoken.place', { place: gameTitle(view) }),
    ...toss,
    statusText(view),
  );
}

/** Each side's latest turn, the earlier first. */
export function lastRoundText(view: View): string {
  const last = latestTurn(view.shots);
  const before = latestTurn(view.shots.slice(0, -last.length));
  const report = shotsText(view, [...before, ...last]) || translate('spoken.no-shots');
  return sentences(report, statusText(view));
}

function fleetText(view: View, owner: Side): string {
  const shooter = otherSide(owner);
  const afloat = shipsAfloat(view.rules, firedBy(view.shots, shooter));
  return translate('spoken.fleet', {
    ...subjectOf(view, owner),
    ...scoreOf(view.shots, shooter),
    count: afloat.length,
    ships: list(afloat.map(({ name, length }) => translate('spoken.ship', { ship: name, length }))),
  });
}

export const fleetsText = (view: View): string =>
  sentences(fleetText(view, otherSide(view.side)), fleetText(view, view.side));
