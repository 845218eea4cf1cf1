// Messages about the state of a remote game.
import type { FriendStatus } from '../../../contract/remote';
import type { Dispute } from '../../../core/game/dispute';
import { FRIEND } from '../../../core/game/sides';
import { mayFire, type View } from '../../../core/game/view';
import { refuse } from '../../../core/result';
import { cellName } from '../../../core/rules/coordinates';
import { sameRules } from '../../../core/rules/rules';
import { sentences } from '../../../locales/format';
import { translate, translateRefusal } from '../../../locales/translate';
import { playerName } from '../../app/display-names';

export const friendOf = ({ players }: View): { name: string } => ({
  name: playerName(players[FRIEND]),
});

export function keyOf({ players }: View): string {
  const seat = players[FRIEND];
  return seat.kind === 'remote' ? seat.key : '';
}

export function disputeText(view: View, dispute: Dispute): string {
  const { name } = friendOf(view);
  switch (dispute.kind) {
    case 'false-answer': {
      const [said, truth] = [dispute.said.answer, dispute.truth.answer];
      const cell = cellName(view.rules, dispute.said.cell);
      return said === truth
        ? translate('dispute.false-ship', { name, cell })
        : translate('dispute.false-answer', { name, cell, said, truth });
    }
    case 'false-scan': {
      const cell = cellName(view.rules, dispute.cell);
      return translate('dispute.false-scan', { name, cell, said: dispute.said });
    }
    case 'impossible-answer':
    case 'impossible-scan':
      return translate(`dispute.${dispute.kind}`, {
        name,
        cell: cellName(view.rules, dispute.cell),
      });
    case 'wrong-cells':
      return translate('dispute.wrong-cells', { name, weapon: dispute.weapon });
    case 'illegal-weapon':
      return translate(`dispute.${dispute.reason}`, { name, weapon: dispute.weapon });
    case 'other-fleet':
    case 'illegal-fleet':
    case 'illegal-move':
      return translate(`dispute.${dispute.kind}`, { name });
  }
}

/** What became of the player's resignation, if it was not simply the end of the game. */
export function rulingText(view: View): string | undefined {
  const { remote, outcome, side } = view;
  if (!remote?.ruling || remote.dispute) return undefined;
  return remote.ruling === 'shot-won'
    ? translate('verdict.shot-won')
    : translate('verdict.both-resigned', { ...friendOf(view), won: outcome?.winner === side });
}

/** Why no move can be made in a game that has not ended, if none can. */
export function haltText(view: View): string | undefined {
  const { dispute, stopped } = view.remote ?? {};
  if (dispute && !view.outcome)
    return sentences(disputeText(view, dispute), translate('dispute.stopped'));
  return stopped ? translateRefusal(refuse('game-stopped', { reason: stopped })) : undefined;
}

/** The state of the connection, and where the friend is. */
export function presenceText(view: View, { presence, trouble, open, offer }: FriendStatus): string {
  const values = { ...friendOf(view), ended: view.outcome !== null };
  if (trouble) return translateRefusal(trouble);
  if (offer && values.ended && sameRules(offer.rules, view.rules))
    return translate('presence.rematch', values);
  if (presence !== 'here' || open?.id === view.id) return translate(`presence.${presence}`, values);
  if (open?.underWay) return translate('presence.elsewhere', values);
  const needsFriend = !values.ended && !(view.remote?.stage === 'battle' && mayFire(view));
  return translate(needsFriend ? 'presence.invited' : 'presence.online', values);
}

/** How the friend stands while the player places a fleet, in a few words. */
export function placementText(view: View, { presence, open, placedIn }: FriendStatus): string {
  const values = { ...friendOf(view), ended: true };
  if (view.remote?.stopped)
    return translate(view.remote.stopped === 'deleted' ? 'news.deleted' : 'news.stopped', values);
  if (placedIn === view.id) return translate('news.placed', values);
  if (presence !== 'here') return translate(`presence.${presence}`, values);
  return translate(open?.id === view.id ? 'presence.placing-too' : 'presence.online', values);
}

/** Says that the friend is placing or aiming, if the player is waiting for that. */
export function awaitedText(view: View): string | undefined {
  if (view.remote?.stage === 'placed') return translate('presence.placing', friendOf(view));
  const theirs = view.turn === FRIEND && !view.outcome;
  return theirs ? translate('presence.aiming', friendOf(view)) : undefined;
}
