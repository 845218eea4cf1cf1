import * as z from 'zod';
import { idSchema } from '../core/game/schemas';

interface Operation<Schema, Value> {
  readonly request: Schema;
  /** Only a type: never present at run time. */
  readonly value?: Value;
}

export const defineOperation = <Schema extends z.ZodType>(
  request: Schema,
): { returns<Value>(): Operation<Schema, Value> } => ({ returns: () => ({ request }) });

export const noRequest = z.void();
export const byGameId = z.strictObject({ id: idSchema });
