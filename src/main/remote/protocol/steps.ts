// Appends to a match log: the player's actions, and the friend's messages once they are validated.
import type { Dispute } from '../../../core/game/dispute';
import { applyAnswers, play, type Game } from '../../../core/game/game';
import { areImpossible } from '../../../core/analysis/possible';
import { answerShots } from '../../../core/game/referee';
import { firedBy, FRIEND, PLAYER } from '../../../core/game/sides';
import { ok, refuse, type Result } from '../../../core/result';
import type { Cell } from '../../../core/rules/grid';
import { checkLayout } from '../../../core/rules/placement';
import type { Shot } from '../../../core/rules/shots';
import { messagesOfKind, hasMessage, type MatchLog, type Secrets } from './match-log';
import type { Message } from './frames';
import { coinHash, fleetHash } from './hashes';
import { sealedGameOf, withResignation } from './game-from-log';

const ILLEGAL: Dispute = { kind: 'illegal-move' };

const isOver = (log: MatchLog, battle: Game): boolean =>
  withResignation(log, battle).outcome !== null;

/** The message that the app must now send without asking the player, if there is one. */
function automaticReply(log: MatchLog): Message | undefined {
  const { rules, secrets, sent, received } = log;
  if (!secrets || received.length === 0 || hasMessage(sent, 'reveal')) return undefined;
  const { layout, salt, coin } = secrets;
  if (!hasMessage(sent, 'toss')) return { kind: 'toss', coin };
  const battle = sealedGameOf(log);
  if (isOver(log, battle)) return { kind: 'reveal', layout, salt };
  if (!battle.unanswered || battle.turn !== FRIEND) return undefined;
  const earlier = firedBy(battle.shots, FRIEND);
  return { kind: 'answer', shots: answerShots(rules, layout, battle.unanswered.cells, earlier) };
}

/** Appends `message`, and then any automatic replies. */
const send = (log: MatchLog, message: Message | undefined): MatchLog => {
  if (!message) return log;
  const next = { ...log, sent: [...log.sent, message] };
  return send(next, automaticReply(next));
};

export function commit(log: MatchLog, secrets: Secrets): Result<MatchLog> {
  if (log.fault) return refuse('game-over');
  if (log.stopped) return refuse('game-stopped', { reason: log.stopped });
  if (log.secrets) return refuse('stale-request');
  const legal = checkLayout(log.rules, secrets.layout);
  if (!legal.ok) return legal;
  const { key } = log.player;
  const fleet = fleetHash(log, key, secrets.layout, secrets.salt);
  const coin = coinHash(log, key, secrets.coin);
  return ok(send({ ...log, secrets }, { kind: 'commit', fleet, coin }));
}

function battleUnderWay(log: MatchLog): Result<Game> {
  if (log.stopped) return refuse('game-stopped', { reason: log.stopped });
  const battle = sealedGameOf(log);
  if (log.fault || isOver(log, battle)) return refuse('game-over');
  return battle.setup.tossed ? ok(battle) : refuse('out-of-turn');
}

export function fire(log: MatchLog, cells: readonly Cell[]): Result<MatchLog> {
  const battle = battleUnderWay(log);
  const fired = battle.ok ? play(battle.value, { kind: 'fire', by: PLAYER, cells }) : battle;
  return fired.ok ? ok(send(log, { kind: 'fire', cells: [...cells] })) : fired;
}

export function resign(log: MatchLog): Result<MatchLog> {
  const battle = battleUnderWay(log);
  return battle.ok ? ok(send(log, { kind: 'resign' })) : battle;
}

function faultInAnswers(battle: Game, shots: readonly Shot[]): Dispute | null {
  if (!battle.unanswered || battle.turn !== PLAYER) return ILLEGAL;
  const heard = applyAnswers(battle, shots);
  if (!heard.ok && heard.code !== 'impossible-answer') return ILLEGAL;
  const earlier = firedBy(battle.shots, PLAYER);
  const failsBy = (count: number): boolean =>
    areImpossible(battle.setup.rules, [...earlier, ...shots.slice(0, count)]);
  if (heard.ok && !failsBy(shots.length)) return null;
  const blamed = shots.find((_, index) => failsBy(index + 1));
  return blamed ? { kind: 'impossible-answer', cell: blamed.cell } : ILLEGAL;
}

/** A shot or an answer may have crossed the player's resignation, so that is no fault in it. */
function faultIn(log: MatchLog, battle: Game, message: Message): Dispute | null {
  const { friend, sent, received } = log;
  const unless = (allowed: boolean): Dispute | null => (allowed ? null : ILLEGAL);
  if (message.kind === 'commit') return unless(received.length === 0);
  if (message.kind === 'toss') {
    const promised = messagesOfKind(received, 'commit')[0]?.coin;
    const due = received.length === 1 && sent.length > 0;
    return unless(due && promised === coinHash(log, friend.key, message.coin));
  }
  if (!battle.setup.tossed || hasMessage(received, 'reveal')) return ILLEGAL;
  if (message.kind === 'reveal') return unless(isOver(log, battle));
  if (hasMessage(received, 'resign')) return ILLEGAL;
  if (message.kind === 'answer') return faultInAnswers(battle, message.shots);
  return unless(message.kind === 'resign' || play(battle, { ...message, by: FRIEND }).ok);
}

/** Takes the friend's next message. One that breaks the rules stops the game, but undoes no ending. */
export function receive(log: MatchLog, message: Message): MatchLog {
  const battle = sealedGameOf(log);
  const fault = log.fault ?? faultIn(log, battle, message);
  if (fault) return isOver(log, battle) ? log : { ...log, fault };
  const next = { ...log, received: [...log.received, message] };
  return send(next, automaticReply(next));
}
