import * as z from 'zod';
import { idSchema } from '../core/game/schemas';

interface Operation<Schema, Value> {
  readonly request: Schema;
  /** Only a type: never present at run time. */
  readonly value?: Value;
}

export const takes = <Schema extends z.ZodType>(
  request: Schema,
): { gives<Value>(): Operation<Schema, Value> } => ({ gives: () => ({ request }) });

export const nothing = z.void();
export const game = z.strictObject({ id: idSchema });
