// The shapes of games that arrive from outside: from the renderer or from storage.
// Whether they make a legal game is the rules' question.
import * as z from 'zod';
import { LIMITS } from '../rules/rules';
import { cellsSchema, layoutSchema, nameSchema, rulesSchema } from '../rules/schemas';
import type { Move, Setup } from './game';
import { EXPECTATIONS, MEMORY } from './habits';
import { LEVELS } from './sides';

export const idSchema = z.uuid();
export const levelSchema = z.enum(LEVELS);
export const expectationSchema = z.enum(EXPECTATIONS);

export const sideSchema = z.literal([0, 1]);

const humanSchema = z.object({ kind: z.literal('human'), name: nameSchema });
const seatSchema = z.discriminatedUnion('kind', [
  humanSchema,
  z.object({ kind: z.literal('computer'), level: levelSchema }),
]);

export const setupSchema: z.ZodType<Setup> = z.object({
  id: idSchema,
  rules: rulesSchema,
  players: z.tuple([humanSchema, seatSchema]),
  first: sideSchema,
  tossed: z.literal(true).optional(),
  sharedScreen: z.literal(true).optional(),
  layouts: z.tuple([layoutSchema, layoutSchema]),
  seed: z.uint32(),
  habits: z.array(z.array(z.int().min(0)).max(LIMITS.ships)).max(MEMORY),
  expects: expectationSchema.optional(),
  challenge: z.object({ daily: z.iso.date().nullable(), known: z.boolean() }).nullable(),
});

export const movesSchema: z.ZodType<readonly Move[]> = z.array(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('fire'), by: sideSchema, cells: cellsSchema }),
    z.object({ kind: z.enum(['resign', 'hint']), by: sideSchema }),
  ]),
);
