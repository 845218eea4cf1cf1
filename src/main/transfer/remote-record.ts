// What a record adds for a game between two computers: the friend's answers, and any dispute.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Dispute } from '../../core/game/dispute';
import type { Game, Move, Setup } from '../../core/game/game';
import { modeOf } from '../../core/game/mode';
import { firedBy, FRIEND, PLAYER } from '../../core/game/sides';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { cellName, parseCell } from '../../core/rules/coordinates';
import type { Rules } from '../../core/rules/rules';
import type { Shot } from '../../core/rules/shots';
import { formatAnswer, parseAnswer, parseAnswers } from './notation';

const word = z.string().max(20);
const disputeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('false-answer'), said: word, truth: word }),
  z.strictObject({ kind: z.literal('impossible-answer'), cell: word }),
  z.strictObject({ kind: z.enum(['other-fleet', 'illegal-fleet', 'illegal-move']) }),
]);
type DisputeRecord = z.infer<typeof disputeSchema>;

/** A game between two computers has both fields, and any other game has neither. */
export const remoteFieldsSchema = z.object({
  answers: z.string().max(20_000).nullable().optional(),
  dispute: disputeSchema.nullable().optional(),
});
type RemoteFields = z.infer<typeof remoteFieldsSchema>;

/** A game that is yet to be replayed. */
type Script = Pick<Game, 'setup' | 'moves'>;

function formatDispute(rules: Rules, dispute: Dispute): DisputeRecord {
  if (dispute.kind === 'impossible-answer')
    return { kind: dispute.kind, cell: cellName(rules, dispute.cell) };
  if (dispute.kind !== 'false-answer') return { kind: dispute.kind };
  const { kind, said, truth } = dispute;
  return { kind, said: formatAnswer(rules, said), truth: formatAnswer(rules, truth) };
}

export function formatRemoteFields({ setup, shots }: Game): RemoteFields {
  const { rules, layouts, dispute } = setup;
  if (modeOf(setup) !== 'remote') return {};
  const answers = firedBy(shots, PLAYER).map((shot) => formatAnswer(rules, shot));
  return {
    answers: layouts[FRIEND] === 'sealed' ? answers.join(' ') : null,
    dispute: dispute ? formatDispute(rules, dispute) : null,
  };
}

function parseDispute(rules: Rules, record: DisputeRecord, answers: Shot[]): Result<Dispute> {
  if (record.kind === 'impossible-answer') {
    const cell = parseCell(rules, record.cell);
    return cell.ok ? ok({ kind: record.kind, cell: cell.value }) : cell;
  }
  if (record.kind !== 'false-answer') return ok(record);
  const [said, truth] = [parseAnswer(rules, record.said), parseAnswer(rules, record.truth)];
  if (!said.ok) return said;
  if (!truth.ok) return truth;
  const fits =
    answers.some((answer) => isDeepStrictEqual(answer, said.value)) &&
    truth.value.cell === said.value.cell &&
    !isDeepStrictEqual(truth.value, said.value);
  return fits
    ? ok({ kind: record.kind, said: said.value, truth: truth.value })
    : refuse('record-dispute-unfounded');
}

/**
 * Distributes the answers over the player's moves. A resignation may leave the last one with none.
 */
function withAnswers(moves: readonly Move[], answers: readonly Shot[]): Result<Move[]> {
  const left = [...answers];
  const answered = moves.map((move) =>
    move.kind === 'fire' && move.by === PLAYER && left.length > 0
      ? { ...move, answers: left.splice(0, move.cells.length) }
      : move,
  );
  return left.length === 0 ? ok(answered) : refuse('answers-do-not-match');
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
  const moves = withAnswers(script.moves, answers.value);
  if (!moves.ok) return moves;
  const dispute = fields.dispute && parseDispute(rules, fields.dispute, answers.value);
  if (dispute && !dispute.ok) return inField('dispute', dispute);
  const setup: Setup = { ...script.setup, ...(dispute && { dispute: dispute.value }) };
  return ok({ setup, moves: moves.value });
}
