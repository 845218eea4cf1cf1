// The ways in which an exchange grows: by what the player does, and by what the friend sends.
import type { Dispute } from '../../../core/game/dispute';
import { hearAnswers, play, type Game } from '../../../core/game/game';
import { areImpossible } from '../../../core/game/possible';
import { answerShots } from '../../../core/game/referee';
import { firedBy, FRIEND, PLAYER } from '../../../core/game/sides';
import { ok, refuse, type Result } from '../../../core/result';
import type { Cell } from '../../../core/rules/grid';
import { checkLayout } from '../../../core/rules/placement';
import type { Shot } from '../../../core/rules/shots';
import { allOf, has, type Exchange, type Secrets } from './exchange';
import type { Message } from './frames';
import { coinHash, fleetHash } from './hashes';
import { battleOf, withResignation } from './record';

const ILLEGAL: Dispute = { kind: 'illegal-move' };

const isOver = (exchange: Exchange, battle: Game): boolean =>
  withResignation(exchange, battle).outcome !== null;

/** The message that the app owes with no word from the player, if there is one. */
function owed(exchange: Exchange): Message | undefined {
  const { rules, secrets, sent, received } = exchange;
  if (!secrets || received.length === 0 || has(sent, 'reveal')) return undefined;
  const { layout, salt, coin } = secrets;
  if (!has(sent, 'toss')) return { kind: 'toss', coin };
  const battle = battleOf(exchange);
  if (isOver(exchange, battle)) return { kind: 'reveal', layout, salt };
  if (!battle.unanswered || battle.turn !== FRIEND) return undefined;
  const earlier = firedBy(battle.shots, FRIEND);
  return { kind: 'answer', shots: answerShots(rules, layout, battle.unanswered.cells, earlier) };
}

/** Adds `message`, and then all that is owed. */
const send = (exchange: Exchange, message: Message | undefined): Exchange => {
  if (!message) return exchange;
  const next = { ...exchange, sent: [...exchange.sent, message] };
  return send(next, owed(next));
};

export function commit(exchange: Exchange, secrets: Secrets): Result<Exchange> {
  if (exchange.fault) return refuse('game-over');
  if (exchange.stopped) return refuse('game-stopped', { reason: exchange.stopped });
  if (exchange.secrets) return refuse('stale-request');
  const legal = checkLayout(exchange.rules, secrets.layout);
  if (!legal.ok) return legal;
  const { key } = exchange.player;
  const fleet = fleetHash(exchange, key, secrets.layout, secrets.salt);
  const coin = coinHash(exchange, key, secrets.coin);
  return ok(send({ ...exchange, secrets }, { kind: 'commit', fleet, coin }));
}

function battleUnderWay(exchange: Exchange): Result<Game> {
  if (exchange.stopped) return refuse('game-stopped', { reason: exchange.stopped });
  const battle = battleOf(exchange);
  if (exchange.fault || isOver(exchange, battle)) return refuse('game-over');
  return battle.setup.tossed ? ok(battle) : refuse('out-of-turn');
}

export function fire(exchange: Exchange, cells: readonly Cell[]): Result<Exchange> {
  const battle = battleUnderWay(exchange);
  const fired = battle.ok ? play(battle.value, { kind: 'fire', by: PLAYER, cells }) : battle;
  return fired.ok ? ok(send(exchange, { kind: 'fire', cells: [...cells] })) : fired;
}

export function resign(exchange: Exchange): Result<Exchange> {
  const battle = battleUnderWay(exchange);
  return battle.ok ? ok(send(exchange, { kind: 'resign' })) : battle;
}

function faultInAnswers(battle: Game, shots: readonly Shot[]): Dispute | null {
  if (!battle.unanswered || battle.turn !== PLAYER) return ILLEGAL;
  const heard = hearAnswers(battle, shots);
  if (!heard.ok && heard.code !== 'impossible-answer') return ILLEGAL;
  const earlier = firedBy(battle.shots, PLAYER);
  const failsBy = (count: number): boolean =>
    areImpossible(battle.setup.rules, [...earlier, ...shots.slice(0, count)]);
  if (heard.ok && !failsBy(shots.length)) return null;
  const blamed = shots.find((_, index) => failsBy(index + 1));
  return blamed ? { kind: 'impossible-answer', cell: blamed.cell } : ILLEGAL;
}

/** A shot or an answer may have crossed the player's resignation, so that is no fault in it. */
function faultIn(exchange: Exchange, battle: Game, message: Message): Dispute | null {
  const { friend, sent, received } = exchange;
  const unless = (allowed: boolean): Dispute | null => (allowed ? null : ILLEGAL);
  if (message.kind === 'commit') return unless(received.length === 0);
  if (message.kind === 'toss') {
    const promised = allOf(received, 'commit')[0]?.coin;
    const due = received.length === 1 && sent.length > 0;
    return unless(due && promised === coinHash(exchange, friend.key, message.coin));
  }
  if (!battle.setup.tossed || has(received, 'reveal')) return ILLEGAL;
  if (message.kind === 'reveal') return unless(isOver(exchange, battle));
  if (has(received, 'resign')) return ILLEGAL;
  if (message.kind === 'answer') return faultInAnswers(battle, message.shots);
  return unless(message.kind === 'resign' || play(battle, { ...message, by: FRIEND }).ok);
}

/** Takes the friend's next message. One that breaks the rules stops the game, but undoes no ending. */
export function receive(exchange: Exchange, message: Message): Exchange {
  const battle = battleOf(exchange);
  const fault = exchange.fault ?? faultIn(exchange, battle, message);
  if (fault) return isOver(exchange, battle) ? exchange : { ...exchange, fault };
  const next = { ...exchange, received: [...exchange.received, message] };
  return send(next, owed(next));
}
