// One answer to a drill, as an export spells it.
import * as z from 'zod';
import { idSchema } from '../../core/game/schemas';
import { ok, refuse, type Result } from '../../core/result';
import { MADE_TOPICS, TOPICS } from '../../core/training/themes';
import { timeSchema, type DrillAnswer } from '../store/drill-answers';
import { parseShape } from './parsing';

const time = z.iso.datetime({ offset: true });
const topicSchema = z.object({ topic: z.enum(TOPICS) });
const themeSchema = z.strictObject({
  topic: z.enum(MADE_TOPICS),
  answered: time,
  solved: z.boolean(),
});
const mistakeSchema = themeSchema.extend({
  topic: z.literal('mistakes'),
  game: idSchema,
  shot: z.int().min(1),
  due: time,
});

type DrillRecord = z.infer<typeof themeSchema | typeof mistakeSchema>;

const formatTime = (at: number): string => new Date(at).toISOString();

export function formatDrillRecord(answer: DrillAnswer): DrillRecord {
  const attempt = { answered: formatTime(answer.answeredAt), solved: answer.solved };
  if (answer.topic !== 'mistakes') return { topic: answer.topic, ...attempt };
  const { topic, gameId, shot, dueAt } = answer;
  return { topic, ...attempt, game: gameId, shot: shot + 1, due: formatTime(dueAt) };
}

export function parseDrillRecord(part: unknown): Result<DrillAnswer> {
  const head = parseShape(topicSchema, part);
  if (!head.ok) return head;
  const schema = head.value.topic === 'mistakes' ? mistakeSchema : themeSchema;
  const parsed = parseShape<DrillRecord>(schema, part);
  if (!parsed.ok) return parsed;

  const record = parsed.value;
  const answeredAt = Date.parse(record.answered);
  const dueAt = 'due' in record ? Date.parse(record.due) : answeredAt;
  if (![answeredAt, dueAt].every((at) => timeSchema.safeParse(at).success) || dueAt < answeredAt)
    return refuse('record-drill-times');
  const attempt = { answeredAt, solved: record.solved };
  return ok(
    record.topic === 'mistakes'
      ? { ...attempt, topic: record.topic, gameId: record.game, shot: record.shot - 1, dueAt }
      : { ...attempt, topic: record.topic },
  );
}
