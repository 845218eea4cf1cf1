// Brings two apps' exchanges level over one stream, however the last stream ended.
import { isDeepStrictEqual } from 'node:util';
import type { StopReason } from '../../../core/game/dispute';
import { has, isSettled, type Exchange } from './exchange';
import type { Frame, FrameOf, GameFrame } from './frames';
import { digestOf } from './hashes';
import { receive } from './steps';

/** Tells the friend how much of theirs has arrived. */
export const syncOf = (exchange: Exchange): FrameOf<'sync'> => ({
  type: 'sync',
  game: exchange.id,
  have: exchange.received.length,
  digest: digestOf(exchange, exchange.received),
});

/** The player's messages from number `first` on. */
export const framesFrom = ({ id, sent }: Exchange, first: number): Frame[] =>
  sent.slice(first).map((body, at) => ({ type: 'message', game: id, number: first + at, body }));

export interface Heard {
  /** To be stored before anything is sent. Any new message in it goes to every stream in step. */
  readonly exchange: Exchange;
  /** For this stream alone. */
  readonly replies: readonly Frame[];
  /** Whether the stream now carries the game. A broken one has lost a message, and must be dropped. */
  readonly standing: 'in-step' | 'apart' | 'broken';
}

/** The friend's own fault is told by the game itself. */
function stoppedBy(exchange: Exchange, reason: StopReason): Exchange {
  const news = reason !== exchange.stopped && !exchange.fault && !isSettled(exchange);
  return news ? { ...exchange, stopped: reason } : exchange;
}

const stopped = (exchange: Exchange, reason: StopReason): Heard => ({
  exchange: stoppedBy(exchange, reason),
  replies: [{ type: 'stop', game: exchange.id, reason }],
  standing: 'apart',
});

function hearSync(exchange: Exchange, inStep: boolean, { have, digest }: FrameOf<'sync'>): Heard {
  const theirs = exchange.sent.slice(0, have);
  if (theirs.length < have || digestOf(exchange, theirs) !== digest)
    return stopped(exchange, 'records-differ');
  const acknowledged = exchange.acknowledged || has(theirs, 'reveal');
  const news = acknowledged !== exchange.acknowledged || exchange.stopped;
  return {
    exchange: news ? { ...exchange, acknowledged, stopped: null } : exchange,
    replies: inStep ? [] : [syncOf(exchange), ...framesFrom(exchange, have)],
    standing: 'in-step',
  };
}

function hearMessage(exchange: Exchange, { number, body }: FrameOf<'message'>): Heard {
  const earlier = exchange.received[number];
  if (earlier)
    return isDeepStrictEqual(earlier, body)
      ? { exchange, replies: [], standing: 'in-step' }
      : stopped(exchange, 'records-differ');
  const next = number === exchange.received.length ? receive(exchange, body) : exchange;
  if (next.fault) return stopped(next, 'disputed');
  if (next === exchange) return { exchange, replies: [], standing: 'broken' };
  const replies = body.kind === 'reveal' ? [syncOf(next)] : [];
  return { exchange: next, replies, standing: 'in-step' };
}

/** A stream is in step once the friend's `sync` on it has matched. Until then it carries no message. */
export function hear(exchange: Exchange, inStep: boolean, frame: GameFrame): Heard {
  if (frame.type === 'stop')
    return { exchange: stoppedBy(exchange, frame.reason), replies: [], standing: 'apart' };
  if (exchange.fault) return stopped(exchange, 'disputed');
  if (frame.type === 'sync') return hearSync(exchange, inStep, frame);
  return inStep ? hearMessage(exchange, frame) : { exchange, replies: [], standing: 'apart' };
}
