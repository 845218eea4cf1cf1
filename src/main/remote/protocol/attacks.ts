// How attacks and their answers travel as messages.
import { isShot, type Observation } from '../../../core/rules/shots';
import { bareAttack, bareUse, usesWeapon, type Attack } from '../../../core/rules/weapons';
import type { Message } from './frames';
import { messagesOfKind } from './match-log';

export const attackMessage = (attack: Attack): Message =>
  usesWeapon(attack)
    ? { kind: 'weapon', ...bareUse(attack) }
    : { kind: 'fire', cells: [...attack.cells] };

export function answerMessage(answers: readonly Observation[]): Message {
  const scan = answers.find((it) => !isShot(it));
  return scan ? { kind: 'scan', ...scan } : { kind: 'answer', shots: answers.filter(isShot) };
}

export const attacksIn = (messages: readonly Message[]): Attack[] =>
  messagesOfKind(messages, 'fire', 'weapon').map(bareAttack);

/** For each attack that these messages answer, what it found. */
export const answersIn = (messages: readonly Message[]): Observation[][] =>
  messagesOfKind(messages, 'answer', 'scan').map((it) =>
    it.kind === 'answer' ? it.shots : [{ answer: it.answer, cells: it.cells }],
  );
