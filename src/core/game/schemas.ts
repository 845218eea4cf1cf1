// The shapes of games that arrive from outside: from the renderer or from storage.
// Whether they make a legal game is the rules' question.
import * as z from 'zod';
import { LIMITS } from '../rules/rules';
import {
  cellSchema,
  cellsSchema,
  layoutSchema,
  missionRulesSchema,
  nameSchema,
  observationSchema,
  scanAnswerSchema,
  shotSchema,
  weaponSchema,
  weaponUseSchema,
} from '../rules/schemas';
import { RULINGS, STOP_REASONS, WEAPON_FAULTS, type Dispute } from './dispute';
import type { Move, Setup } from './game';
import { EXPECTATIONS, REMEMBERED_GAMES } from './habits';
import type { MissionTerms } from './mission-terms';
import { modeOf, onTwoScreens } from './mode';
import { LEVELS, type Sender } from './sides';

export const idSchema = z.uuid();
export const levelSchema = z.enum(LEVELS);
export const expectationSchema = z.enum(EXPECTATIONS);

export const sideSchema = z.literal([0, 1]);

/** A public key, a hash or a secret: 32 bytes in lower-case hexadecimal. */
export const hexSchema = z.string().regex(/^[0-9a-f]{64}$/);

export const friendSchema = z.object({ name: nameSchema, key: hexSchema });

export const disputeSchema: z.ZodType<Dispute> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('false-answer'), said: shotSchema, truth: shotSchema }),
  z.object({ kind: z.literal('false-scan'), cell: cellSchema, said: scanAnswerSchema }),
  z.object({ kind: z.enum(['impossible-answer', 'impossible-scan']), cell: cellSchema }),
  z.object({ kind: z.literal('wrong-cells'), weapon: weaponSchema }),
  z.object({
    kind: z.literal('illegal-weapon'),
    weapon: weaponSchema,
    reason: z.enum(WEAPON_FAULTS),
  }),
  z.object({ kind: z.enum(['other-fleet', 'illegal-fleet', 'illegal-move']) }),
]);

export const stopReasonSchema = z.enum(STOP_REASONS);

export const senderSchema: z.ZodType<Sender> = z.strictObject({
  name: nameSchema,
  score: z
    .strictObject({
      shots: z
        .int()
        .min(1)
        .max(LIMITS.largestBoard ** 2),
      assisted: z.boolean(),
    })
    .nullable(),
});

const fleetSchema = layoutSchema.or(z.literal('sealed'));

const humanSchema = z.object({ kind: z.literal('human'), name: nameSchema });
const seatSchema = z.discriminatedUnion('kind', [
  humanSchema,
  z.object({ kind: z.literal('computer'), level: levelSchema }),
  friendSchema.extend({ kind: z.literal('remote') }),
  z.object({ kind: z.literal('guest'), name: nameSchema }),
]);

export const missionTermsSchema: z.ZodType<MissionTerms> = z.object({
  id: z.string().regex(/^[a-z0-9-]{1,40}$/),
  habit: z.enum(['coast', 'apart', 'huddle', 'pattern', 'watched']).optional(),
  mark: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('turns'), turns: z.int().min(1) }),
    z.object({ kind: z.literal('afloat'), ships: z.int().min(1) }),
  ]),
  skill: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['no-wasted-shot', 'no-blunder']) }),
    z.object({ kind: z.literal('aim'), least: z.number().min(0).max(1) }),
  ]),
  guided: z.literal(true).optional(),
});

export const setupSchema: z.ZodType<Setup> = z
  .object({
    id: idSchema,
    rules: missionRulesSchema,
    players: z.tuple([humanSchema, seatSchema]),
    first: sideSchema,
    tossed: z.literal(true).optional(),
    sharedScreen: z.literal(true).optional(),
    layouts: z.tuple([fleetSchema, fleetSchema]),
    seed: z.uint32(),
    habits: z.array(z.array(z.int().min(0)).max(LIMITS.ships)).max(REMEMBERED_GAMES),
    expects: expectationSchema.optional(),
    challenge: z
      .object({
        daily: z.iso.date().nullable(),
        known: z.boolean(),
        sender: senderSchema.optional(),
      })
      .nullable(),
    mission: missionTermsSchema.optional(),
    dispute: disputeSchema.optional(),
    stopped: stopReasonSchema.optional(),
    ruling: z.enum(RULINGS).optional(),
  })
  .refine((setup) => onTwoScreens({ mode: modeOf(setup) }) || !setup.layouts.includes('sealed'))
  .refine(
    (setup) => modeOf(setup) === 'mission' || !(setup.rules.playerFleet ?? setup.rules.objective),
  );

const fireSchema = z.object({ kind: z.literal('fire'), by: sideSchema });
/** They come last, as they do when first stored, so that a repair writes the same text. */
const answers = z.array(observationSchema).optional();

export const movesSchema: z.ZodType<readonly Move[]> = z.array(
  z.union([
    fireSchema.extend({ cells: cellsSchema, answers }),
    fireSchema.extend({ ...weaponUseSchema.shape, answers }),
    z.object({ kind: z.enum(['resign', 'hint', 'hunt']), by: sideSchema }),
  ]),
);
