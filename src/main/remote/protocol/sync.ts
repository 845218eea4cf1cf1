// Synchronises two apps' match logs over one stream, however the previous stream ended.
import { isDeepStrictEqual } from 'node:util';
import type { StopReason } from '../../../core/game/dispute';
import { hasMessage, isComplete, type MatchLog } from './match-log';
import type { Frame, FrameOf, GameFrame } from './frames';
import { digestOf } from './hashes';
import { receive } from './steps';

/** Tells the friend how much of theirs has arrived. */
export const syncOf = (log: MatchLog): FrameOf<'sync'> => ({
  type: 'sync',
  game: log.id,
  have: log.received.length,
  digest: digestOf(log, log.received),
});

/** The player's messages from number `first` on. */
export const framesFrom = ({ id, sent }: MatchLog, first: number): Frame[] =>
  sent.slice(first).map((body, at) => ({ type: 'message', game: id, number: first + at, body }));

export interface SyncResult {
  /** To be stored before anything is sent. Any new message in it goes to every synced stream. */
  readonly log: MatchLog;
  /** For this stream alone. */
  readonly replies: readonly Frame[];
  /**
   * Whether the game is now synced on this stream. A broken stream has lost a message, and must be
   * closed.
   */
  readonly syncState: 'in-sync' | 'out-of-sync' | 'broken';
}

/** Records why the game stopped, unless it is already disputed or complete. */
function stoppedBy(log: MatchLog, reason: StopReason): MatchLog {
  const news = reason !== log.stopped && !log.fault && !isComplete(log);
  return news ? { ...log, stopped: reason } : log;
}

const stopped = (log: MatchLog, reason: StopReason): SyncResult => ({
  log: stoppedBy(log, reason),
  replies: [{ type: 'stop', game: log.id, reason }],
  syncState: 'out-of-sync',
});

function receiveSync(
  log: MatchLog,
  inSync: boolean,
  { have, digest }: FrameOf<'sync'>,
): SyncResult {
  const theirs = log.sent.slice(0, have);
  if (theirs.length < have || digestOf(log, theirs) !== digest)
    return stopped(log, 'records-differ');
  const acknowledged = log.acknowledged || hasMessage(theirs, 'reveal');
  // Only an app that holds the game can sync it, so this accepts an offer.
  const { rematch: offered, ...accepted } = log;
  const news = acknowledged !== log.acknowledged || log.stopped !== null || offered;
  return {
    log: news ? { ...accepted, acknowledged, stopped: null } : log,
    replies: inSync ? [] : [syncOf(log), ...framesFrom(log, have)],
    syncState: 'in-sync',
  };
}

function receiveMessage(log: MatchLog, { number, body }: FrameOf<'message'>): SyncResult {
  const earlier = log.received[number];
  if (earlier)
    return isDeepStrictEqual(earlier, body)
      ? { log, replies: [], syncState: 'in-sync' }
      : stopped(log, 'records-differ');
  const next = number === log.received.length ? receive(log, body) : log;
  if (next.fault) return stopped(next, 'disputed');
  if (next === log) return { log, replies: [], syncState: 'broken' };
  const replies = body.kind === 'reveal' ? [syncOf(next)] : [];
  return { log: next, replies, syncState: 'in-sync' };
}

/**
 * A stream is in sync once the friend's `sync` frame on it has matched. Until then, messages are
 * ignored.
 */
export function receiveFrame(log: MatchLog, inSync: boolean, frame: GameFrame): SyncResult {
  if (frame.type === 'stop')
    return { log: stoppedBy(log, frame.reason), replies: [], syncState: 'out-of-sync' };
  if (log.fault) return stopped(log, 'disputed');
  if (frame.type === 'sync') return receiveSync(log, inSync, frame);
  return inSync ? receiveMessage(log, frame) : { log, replies: [], syncState: 'out-of-sync' };
}
