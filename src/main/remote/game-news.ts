import type { GameNews } from '../../contract/remote';
import { mayFire, type View } from '../../core/game/view';
import { hasEnded, isOffer, isUnderWay, type MatchLog } from './protocol/match-log';

/** What to tell the player of a frame that turned `before` into `after`, whose view this is. */
export function newsOf(before: MatchLog, after: MatchLog, view: View): GameNews | undefined {
  if (!isUnderWay(before)) return undefined;
  const kind = after.received[before.received.length]?.kind;
  if (hasEnded(after)) return kind === 'resign' ? 'resigned' : 'ended';
  if (!isUnderWay(after)) return after.stopped === 'deleted' ? 'deleted' : 'stopped';
  if (!kind) return isOffer(before) ? 'joined' : undefined;
  if (kind === 'commit') return after.secrets ? undefined : 'placed';
  if (mayFire(view)) return 'turn';
  return kind === 'fire' || kind === 'weapon' ? 'moved' : undefined;
}
