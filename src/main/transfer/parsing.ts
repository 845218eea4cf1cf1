// Parses the parts of an imported file, and says where the first wrong one is.
import type * as z from 'zod';
import { ok, refuse, type Refusal, type Result } from '../../core/result';

/** As much of a file's own text as a refusal quotes. */
export const excerpt = (text: string): string => text.slice(0, 30);

function refusalOf(issue: z.core.$ZodIssue): Refusal {
  if (issue.input === undefined) return refuse('field-missing');
  switch (issue.code) {
    case 'invalid_type':
      return refuse('field-wrong-type', {
        expected: issue.expected === 'tuple' ? 'array' : issue.expected,
      });
    case 'too_big':
      return refuse('field-too-big', { of: issue.origin, limit: Number(issue.maximum) });
    case 'too_small':
      return refuse('field-too-small', { of: issue.origin, limit: Number(issue.minimum) });
    case 'invalid_format':
      return refuse('field-wrong-format', { format: issue.format });
    case 'invalid_value':
      return refuse('field-not-a-choice', { choices: JSON.stringify(issue.values) });
    case 'unrecognized_keys':
      return refuse('field-unknown', { field: excerpt(issue.keys[0] ?? '') });
    default:
      // These fields have checks of their own, which zod has no name for.
      if (issue.path[0] === 'players') return refuse('field-not-a-player');
      if (issue.path[0] === 'turn') return refuse('field-weapons-need-single');
      return refuse(issue.path[0] === 'fleet' ? 'field-ship-names-clash' : 'field-invalid');
  }
}

export function parseShape<Value>(schema: z.ZodType<Value>, part: unknown): Result<Value> {
  const parsed = schema.safeParse(part, { reportInput: true });
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  if (!issue) return refuse('field-invalid');
  const cause = refusalOf(issue);
  return issue.path.length > 0 ? refuse('in-field', { field: issue.path.join('.'), cause }) : cause;
}

/** Parses every item, or gives the first refusal as the cause of `code`. */
export function parseEach<Item, Value>(
  code: 'in-fleet' | 'in-remembered-fleet' | 'in-ship' | 'in-move' | 'in-shot' | 'in-answer',
  items: readonly Item[],
  parse: (item: Item) => Result<Value>,
): Result<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    const parsed = parse(item);
    if (!parsed.ok) return refuse(code, { number: values.length + 1, cause: parsed });
    values.push(parsed.value);
  }
  return ok(values);
}
