import type * as z from 'zod';
import { ok, refuse, type Result } from '../../core/result';

/** Parses part of a file, and names the first field that is wrong. */
export function checkShape<Value>(schema: z.ZodType<Value>, part: unknown): Result<Value> {
  const parsed = schema.safeParse(part, {
    error: ({ input }) => (input === undefined ? 'It is missing' : undefined),
  });
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const field = issue?.path.length ? `“${issue.path.join('.')}”: ` : '';
  // A message can quote the file, at any length.
  return refuse('bad-file', `${field}${issue?.message.slice(0, 200).replace(/\.$/, '') ?? ''}.`);
}

/** Reads every item, or gives the first refusal, led by the item's name and number. */
export function readEach<Item, Value>(
  name: string,
  items: readonly Item[],
  read: (item: Item) => Result<Value>,
): Result<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    const value = read(item);
    if (!value.ok) return refuse('bad-file', `${name} ${values.length + 1}: ${value.message}`);
    values.push(value.value);
  }
  return ok(values);
}
