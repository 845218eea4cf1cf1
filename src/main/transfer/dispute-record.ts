// A dispute as an export spells it.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { WEAPON_FAULTS, type Dispute } from '../../core/game/dispute';
import { ok, refuse, type Result } from '../../core/result';
import { cellName, parseCell } from '../../core/rules/coordinates';
import type { Rules } from '../../core/rules/rules';
import { weaponSchema } from '../../core/rules/schemas';
import { formatAnswer, isWrittenShot, parseAnswer, type WrittenAnswer } from './notation';

const word = z.string().max(20);
export const disputeRecordSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('false-answer'), said: word, truth: word }),
  z.strictObject({ kind: z.enum(['impossible-answer', 'impossible-scan']), cell: word }),
  z.strictObject({ kind: z.literal('wrong-cells'), weapon: weaponSchema }),
  z.strictObject({
    kind: z.literal('illegal-weapon'),
    weapon: weaponSchema,
    reason: z.enum(WEAPON_FAULTS),
  }),
  z.strictObject({ kind: z.enum(['other-fleet', 'illegal-fleet', 'illegal-move']) }),
]);
type DisputeRecord = z.infer<typeof disputeRecordSchema>;

/** A false scan is written as any other false answer is. */
export function formatDispute(rules: Rules, dispute: Dispute): DisputeRecord {
  const lie = (said: WrittenAnswer, truth: WrittenAnswer): DisputeRecord => ({
    kind: 'false-answer',
    said: formatAnswer(rules, said),
    truth: formatAnswer(rules, truth),
  });
  if (dispute.kind === 'false-answer') return lie(dispute.said, dispute.truth);
  if (dispute.kind === 'false-scan') {
    const { cell, said } = dispute;
    return lie({ cell, answer: said }, { cell, answer: said === 'clear' ? 'contact' : 'clear' });
  }
  return 'cell' in dispute ? { kind: dispute.kind, cell: cellName(rules, dispute.cell) } : dispute;
}

function lieOf(said: WrittenAnswer, truth: WrittenAnswer): Dispute | undefined {
  if (said.cell !== truth.cell || isDeepStrictEqual(said, truth)) return undefined;
  if (isWrittenShot(said))
    return isWrittenShot(truth) ? { kind: 'false-answer', said, truth } : undefined;
  return isWrittenShot(truth)
    ? undefined
    : { kind: 'false-scan', cell: said.cell, said: said.answer };
}

export function parseDispute(
  rules: Rules,
  record: DisputeRecord,
  answers: readonly WrittenAnswer[],
): Result<Dispute> {
  if ('cell' in record) {
    const cell = parseCell(rules, record.cell);
    return cell.ok ? ok({ kind: record.kind, cell: cell.value }) : cell;
  }
  if (record.kind !== 'false-answer') return ok(record);
  const [said, truth] = [parseAnswer(rules, record.said), parseAnswer(rules, record.truth)];
  if (!said.ok) return said;
  if (!truth.ok) return truth;
  const lie = lieOf(said.value, truth.value);
  return lie && answers.some((answer) => isDeepStrictEqual(answer, said.value))
    ? ok(lie)
    : refuse('record-dispute-unfounded');
}
