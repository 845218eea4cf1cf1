// Why a move under rules with weapons was bad, where the cell of a plain shot is not the whole story.
import * as z from 'zod';
import { attackSchema, cellsSchema } from '../../rules/schemas';
import type { Without } from './schema';

const cell = z.int().min(0);
const count = z.int().min(0);

export const attackOddsSchema = z.object({
  attack: attackSchema,
  cells: cellsSchema,
  expected: z.number(),
});

const move = {
  chosen: attackOddsSchema,
  better: attackOddsSchema,
  /** By roughly how many turns the move lengthened the hunt. */
  waste: z.number().min(0),
};

const reason = <Code extends string, Evidence extends z.ZodRawShape>(
  code: Code,
  evidence: Evidence,
): z.ZodObject<{ code: z.ZodLiteral<Code> } & typeof move & Evidence> =>
  z.object({ code: z.literal(code), ...move, ...evidence });

export const attackReasonSchema = z.discriminatedUnion('code', [
  /** No layout has a ship under the weapon. */
  reason('empty-water', {}),
  /** Every layout has a ship under the sonar. */
  reason('sure-contact', {}),
  /** The better aim covers a cell next to `hit`, whose ship is afloat. The chosen one covers none. */
  reason('passed-damage', { hit: cell }),
  /** The other way round: the weapon went next to `hit`, where plain shots would do. */
  reason('could-wait', { hit: cell }),
  /** The better aim goes inside a contact with no hit in it. The chosen one goes inside none. */
  reason('passed-contact', {}),
  /** The weapon covered fewer open cells than at the better aim. */
  reason('few-cells', {}),
  /** The better aim scores more hits on average. */
  reason('fewer-hits', {}),
  /** The better aim's chance of contact is nearer to a half. */
  reason('foregone-answer', {}),
  /** Only the valuation prefers the other aim. */
  reason('other-aim', {}),
  /** A plain shot, though `points` would have paid for the better weapon. */
  reason('unspent', { points: count }),
  /** Every ship that carried the better weapon had been hit. */
  reason('use-or-lose', {}),
  /** A plain shot was better than the weapon. */
  reason('overpaid', {}),
  /** The better weapon scores more hits for each point. */
  reason('poor-value', {}),
  /** Sonar was better, since the turn goes on after it. */
  reason('look-first', {}),
  /** Only the valuation prefers the other weapon. */
  reason('other-weapon', {}),
]);

export type AttackReason = z.infer<typeof attackReasonSchema>;
export const ATTACK_REASON_CODES = attackReasonSchema.options.map(({ shape }) => shape.code.value);

/** The part of a reason that differs from code to code. */
export type AttackEvidence = Without<AttackReason, keyof typeof move>;
