// What a record adds for a game between two computers: the friend's answers, and any dispute.
import * as z from 'zod';
import { cellsCovered } from '../../core/game/arsenal';
import type { Game, Move, Setup } from '../../core/game/game';
import { modeOf } from '../../core/game/mode';
import { FRIEND, PLAYER } from '../../core/game/sides';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import { isHit, isShot, type Observation } from '../../core/rules/shots';
import { usesWeapon, WEAPONS, type Attack } from '../../core/rules/weapons';
import { disputeRecordSchema, formatDispute, parseDispute } from './dispute-record';
import { formatAnswer, isWrittenShot, parseAnswers, type WrittenAnswer } from './notation';

/** A game between two computers has both fields, and any other game has neither. */
export const remoteFieldsSchema = z.object({
  answers: z.string().max(20_000).nullable().optional(),
  dispute: disputeRecordSchema.nullable().optional(),
});
type RemoteFields = z.infer<typeof remoteFieldsSchema>;

/** A game that is yet to be replayed. */
type Script = Pick<Game, 'setup' | 'moves'>;

/** A move holds answers only while the fleet that it was fired at is sealed. */
const writtenAnswersTo = (move: Move): WrittenAnswer[] =>
  move.kind === 'fire' && move.by === PLAYER
    ? (move.answers ?? []).flatMap((found): WrittenAnswer[] => {
        if (isShot(found)) return [found];
        return usesWeapon(move) ? [{ cell: move.cell, answer: found.answer }] : [];
      })
    : [];

export function formatRemoteFields({ setup, moves }: Game): RemoteFields {
  const { rules, layouts, dispute } = setup;
  if (modeOf(setup) !== 'remote') return {};
  const answers = moves.flatMap(writtenAnswersTo).map((it) => formatAnswer(rules, it));
  return {
    answers: layouts[FRIEND] === 'sealed' ? answers.join(' ') : null,
    dispute: dispute ? formatDispute(rules, dispute) : null,
  };
}

/** The answers at the front of `left` that can belong to an attack. Whether they do is for the replay. */
function answersTo(
  rules: Rules,
  earlier: readonly Observation[],
  attack: Attack,
  left: readonly WrittenAnswer[],
): Observation[] {
  const cells = usesWeapon(attack) ? cellsCovered(rules, earlier, attack) : attack.cells;
  const [first] = left;
  if (first && !isWrittenShot(first)) {
    const aimed = usesWeapon(attack) && attack.cell === first.cell;
    return [{ answer: first.answer, cells: aimed ? cells : [] }];
  }
  const shots = left.slice(0, cells.length).filter(isWrittenShot);
  const stops =
    usesWeapon(attack) && WEAPONS[attack.weapon].kind === 'torpedo' && shots.some(isHit);
  return stops ? shots.slice(0, shots.findIndex(isHit) + 1) : shots;
}

/** Distributes the answers over the player's moves. A resignation may leave the last one with none. */
function withAnswers({ setup, moves }: Script, written: readonly WrittenAnswer[]): Result<Move[]> {
  const heard: Observation[] = [];
  const answered = moves.map((move) => {
    if (move.kind !== 'fire' || move.by !== PLAYER || heard.length === written.length) return move;
    const answers = answersTo(setup.rules, heard, move, written.slice(heard.length));
    heard.push(...answers);
    return { ...move, answers };
  });
  return heard.length === written.length ? ok(answered) : refuse('answers-do-not-match');
}

function checkTerms({ setup, moves }: Script): Refusal | undefined {
  if (moves.some(({ kind }) => kind === 'hint')) return refuse('record-remote-hint');
  if (setup.sharedScreen) return refuse('record-remote-shared');
  if (setup.habits.length > 0 || setup.expects) return refuse('record-remote-habits');
  const begun = setup.tossed && setup.layouts[PLAYER] !== 'sealed';
  const fired = moves.some(({ kind }) => kind === 'fire');
  return fired && !begun ? refuse('record-remote-not-begun') : undefined;
}

const inField = (field: keyof RemoteFields, cause: Refusal): Refusal =>
  refuse('in-field', { field, cause });

/**
 * Adds the answers and the dispute to a game, and refuses what its kind of game cannot hold. The
 * answers need fit no fleet: the app that heard them may not have found the lie.
 */
export function parseRemoteFields(fields: RemoteFields, script: Script): Result<Script> {
  const { rules, layouts } = script.setup;
  if (modeOf(script.setup) !== 'remote')
    return layouts.includes('sealed') || 'answers' in fields || 'dispute' in fields
      ? refuse('record-not-remote')
      : ok(script);
  if (fields.answers === undefined) return inField('answers', refuse('field-missing'));
  if (fields.dispute === undefined) return inField('dispute', refuse('field-missing'));
  const broken = checkTerms(script);
  if (broken) return broken;
  if ((fields.answers !== null) !== (layouts[FRIEND] === 'sealed'))
    return refuse('record-fleet-or-answers');
  if (fields.answers === null)
    return fields.dispute ? refuse('record-dispute-verified') : ok(script);

  const answers = parseAnswers(rules, fields.answers);
  if (!answers.ok) return answers;
  const moves = withAnswers(script, answers.value);
  if (!moves.ok) return moves;
  const dispute = fields.dispute && parseDispute(rules, fields.dispute, answers.value);
  if (dispute && !dispute.ok) return inField('dispute', dispute);
  const setup: Setup = { ...script.setup, ...(dispute && { dispute: dispute.value }) };
  return ok({ setup, moves: moves.value });
}
