// Appends to a match log: the player's actions, and the friend's messages once they are validated.
import { play, type Game } from '../../../core/game/game';
import { FRIEND, PLAYER } from '../../../core/game/sides';
import { ok, refuse, type Result } from '../../../core/result';
import { checkLayout } from '../../../core/rules/placement';
import type { Attack } from '../../../core/rules/weapons';
import { answerMessage, attackMessage } from './attacks';
import { faultIn } from './faults';
import { hasMessage, type MatchLog, type Secrets } from './match-log';
import type { Message } from './frames';
import { coinHash, fleetHash } from './hashes';
import { answersDue, isOver, sealedGameOf } from './game-from-log';

/** The message that the app must now send without asking the player, if there is one. */
function automaticReply(log: MatchLog): Message | undefined {
  const { secrets, sent, received } = log;
  if (!secrets || received.length === 0 || hasMessage(sent, 'reveal')) return undefined;
  const { layout, salt, coin } = secrets;
  if (!hasMessage(sent, 'toss')) return { kind: 'toss', coin };
  const battle = sealedGameOf(log);
  if (isOver(log, battle)) return { kind: 'reveal', layout, salt };
  if (!battle.unanswered || battle.turn !== FRIEND) return undefined;
  return answerMessage(answersDue(battle, battle.unanswered, layout));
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

export function fire(log: MatchLog, attack: Attack): Result<MatchLog> {
  const battle = battleUnderWay(log);
  const fired = battle.ok ? play(battle.value, { ...attack, kind: 'fire', by: PLAYER }) : battle;
  return fired.ok ? ok(send(log, attackMessage(attack))) : fired;
}

export function resign(log: MatchLog): Result<MatchLog> {
  const battle = battleUnderWay(log);
  return battle.ok ? ok(send(log, { kind: 'resign' })) : battle;
}

/** Takes the friend's next message. One that breaks the rules stops the game, but undoes no ending. */
export function receive(log: MatchLog, message: Message): MatchLog {
  const battle = sealedGameOf(log);
  const fault = log.fault ?? faultIn(log, battle, message);
  if (fault) return isOver(log, battle) ? log : { ...log, fault };
  const next = { ...log, received: [...log.received, message] };
  return send(next, automaticReply(next));
}
