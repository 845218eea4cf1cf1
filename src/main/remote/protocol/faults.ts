// What can be found wrong with a friend's message as it arrives.
import { areImpossible } from '../../../core/analysis/possible';
import { observationsOf } from '../../../core/game/arsenal';
import { WEAPON_FAULTS, type Dispute } from '../../../core/game/dispute';
import { applyAnswers, play, type Game } from '../../../core/game/game';
import { FRIEND, PLAYER } from '../../../core/game/sides';
import { isShot, type Observation } from '../../../core/rules/shots';
import { bareAttack, usesWeapon, type Attack } from '../../../core/rules/weapons';
import { answersIn } from './attacks';
import type { Message } from './frames';
import { isOver } from './game-from-log';
import { coinHash } from './hashes';
import { hasMessage, messagesOfKind, type MatchLog } from './match-log';

const ILLEGAL: Dispute = { kind: 'illegal-move' };

function faultInAttack(battle: Game, attack: Attack): Dispute | null {
  const played = play(battle, { kind: 'fire', by: FRIEND, ...attack });
  if (played.ok) return null;
  const reason = WEAPON_FAULTS.find((code) => code === played.code);
  return reason && usesWeapon(attack)
    ? { kind: 'illegal-weapon', weapon: attack.weapon, reason }
    : ILLEGAL;
}

function faultInAnswers(battle: Game, answers: readonly Observation[]): Dispute | null {
  if (!battle.unanswered || battle.turn !== PLAYER) return ILLEGAL;
  const { use } = battle.unanswered;
  const heard = applyAnswers(battle, answers);
  if (!heard.ok && heard.code !== 'impossible-answer')
    return use ? { kind: 'wrong-cells', weapon: use.weapon } : ILLEGAL;
  const earlier = observationsOf(battle, PLAYER);
  const failsBy = (count: number): boolean =>
    areImpossible(battle.setup.rules, [...earlier, ...answers.slice(0, count)]);
  if (heard.ok && !failsBy(answers.length)) return null;
  const blamed = answers.find((_, index) => failsBy(index + 1));
  if (blamed && isShot(blamed)) return { kind: 'impossible-answer', cell: blamed.cell };
  return blamed && use ? { kind: 'impossible-scan', cell: use.cell } : ILLEGAL;
}

/** An attack or an answer may have crossed the player's resignation, so that is no fault in it. */
export function faultIn(log: MatchLog, battle: Game, message: Message): Dispute | null {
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
  switch (message.kind) {
    case 'resign':
      return null;
    case 'fire':
    case 'weapon':
      return faultInAttack(battle, bareAttack(message));
    case 'answer':
    case 'scan':
      return faultInAnswers(battle, answersIn([message]).flat());
  }
}
