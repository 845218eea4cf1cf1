import { FRIEND } from '../../../core/game/sides';
import type { PublicView } from '../../../core/game/view';
import { translate } from '../../../locales/translate';
import { playerName } from '../../app/display-names';

/** The mark on a game whose friend's fleet has not passed its check, and what that mark means. */
export function verificationWarning({
  remote,
  players,
}: PublicView): { mark: string; why: string } | null {
  if (!remote || remote.verified) return null;
  const warning = remote.dispute ? 'disputed' : 'not-verified';
  const name = playerName(players[FRIEND]);
  return { mark: translate(`history.${warning}`), why: translate(`review.${warning}`, { name }) };
}
