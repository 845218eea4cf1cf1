// The shapes of core values that arrive from outside: from the renderer or from storage.
// Whether they make a legal game is the rules' question.
import * as z from 'zod';
import { DIRECTIONS } from '../rules/grid';
import type { Layout } from '../rules/placement';
import { LIMITS, type Rules } from '../rules/rules';
import type { Move, Setup } from './game';
import { MEMORY } from './habits';
import { LEVELS } from './sides';

export const nameSchema = z.string().trim().min(1).max(LIMITS.nameLength);
export const idSchema = z.uuid();
export const levelSchema = z.enum(LEVELS);

export const sideSchema = z.literal([0, 1]);
const cellSchema = z.int().min(0);
export const cellsSchema = z
  .array(cellSchema)
  .max(LIMITS.largestBoard ** 2)
  .readonly();

export const rulesSchema: z.ZodType<Rules, Rules> = z.object({
  name: nameSchema,
  size: z.int().min(LIMITS.smallestBoard).max(LIMITS.largestBoard),
  letters: z.enum(['rows', 'columns']),
  fleet: z
    .array(z.object({ name: nameSchema, length: z.int().min(1).max(LIMITS.shipLength) }))
    .min(1)
    .max(LIMITS.ships)
    .refine(
      (fleet) => fleet.every((a) => fleet.every((b) => a.name !== b.name || a.length === b.length)),
      'Ships with the same name must have the same length.',
    ),
  touching: z.boolean(),
  turn: z.enum(['single', 'again', 'salvo']),
  namesHits: z.boolean(),
  reveal: z.boolean(),
  notation: z.enum(['fleet', 'boats']),
  placementStart: z.enum(['random', 'empty']),
});

export const layoutSchema: z.ZodType<Layout, Layout> = z
  .array(z.object({ cell: cellSchema, direction: z.enum(DIRECTIONS) }))
  .max(LIMITS.ships);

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
  layouts: z.tuple([layoutSchema, layoutSchema]),
  seed: z.uint32(),
  habits: z.array(z.array(z.int().min(0)).max(LIMITS.ships)).max(MEMORY),
  challenge: z.object({ daily: z.iso.date().nullable(), known: z.boolean() }).nullable(),
});

export const movesSchema: z.ZodType<readonly Move[]> = z.array(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('fire'), by: sideSchema, cells: cellsSchema }),
    z.object({ kind: z.enum(['resign', 'hint']), by: sideSchema }),
  ]),
);
