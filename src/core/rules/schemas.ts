// The shapes of rules, cells and layouts that arrive from outside. Whether they are legal is a
// separate question.
import * as z from 'zod';
import { DIRECTIONS, isCell } from './grid';
import { targetShip } from './objective';
import type { Draft, Layout } from './placement';
import { allowsWeapons, isArmed, TURN_RULES, LIMITS, type Rules } from './rules';
import type { Observation, Shot } from './shots';
import { WEAPON_NAMES } from './weapons';

export const nameSchema = z.string().trim().min(1).max(LIMITS.nameLength);

export const cellSchema = z.int().min(0);
// Not `.readonly()`, which freezes even a value that it refuses, and throws on a typed array.
export const cellsSchema: z.ZodType<readonly number[], readonly number[]> = z
  .array(cellSchema)
  .max(LIMITS.largestBoard ** 2);

export const weaponSchema = z.enum(WEAPON_NAMES);

const fleetSchema = z
  .array(
    z.object({
      name: nameSchema,
      length: z.int().min(1).max(LIMITS.shipLength),
      weapon: weaponSchema.optional(),
    }),
  )
  .min(1)
  .max(LIMITS.ships)
  .refine((fleet) =>
    fleet.every((a) =>
      fleet.every((b) => a.name !== b.name || (a.length === b.length && a.weapon === b.weapon)),
    ),
  );

/** It drops the fields that only a mission may have. */
export const rulesSchema: z.ZodType<Rules, Rules> = z
  .object({
    name: nameSchema,
    size: z.int().min(LIMITS.smallestBoard).max(LIMITS.largestBoard),
    letters: z.enum(['rows', 'columns']),
    fleet: fleetSchema,
    touching: z.boolean(),
    turn: z.enum(TURN_RULES),
    namesHits: z.boolean(),
    reveal: z.boolean(),
    notation: z.enum(['fleet', 'boats']),
    placementStart: z.enum(['random', 'empty']),
    islands: cellsSchema.optional(),
  })
  .refine(
    ({ size, islands = [] }) =>
      islands.every((cell, index) => isCell(size, cell) && cell > (islands[index - 1] ?? -1)),
    { path: ['islands'] },
  )
  .refine((rules) => allowsWeapons(rules) || !isArmed(rules), { path: ['turn'] });

const turnsSchema = z.int().min(1);

const objectiveSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('sink'),
    ship: nameSchema.optional(),
    within: turnsSchema.optional(),
    unopposed: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal('survive'), turns: turnsSchema }),
]);

/** Weapons are valued by the hunt for a whole fleet, so the coach would mislead about one ship. */
function hasFitTarget(rules: Rules): boolean {
  const target = targetShip(rules.objective);
  if (target === undefined) return true;
  return !isArmed(rules) && rules.fleet.filter(({ name }) => name === target).length === 1;
}

export const missionRulesSchema: z.ZodType<Rules, Rules> = rulesSchema
  .and(z.object({ playerFleet: fleetSchema.optional(), objective: objectiveSchema.optional() }))
  .refine((rules) => allowsWeapons(rules) || !isArmed(rules), { path: ['turn'] })
  .refine(hasFitTarget, { path: ['objective'] });

export const shotSchema: z.ZodType<Shot, Shot> = z.discriminatedUnion('answer', [
  z.object({ cell: cellSchema, answer: z.literal('miss') }),
  z.object({ cell: cellSchema, answer: z.literal('hit'), ship: nameSchema.optional() }),
  z.object({ cell: cellSchema, answer: z.literal('sunk'), ship: nameSchema }),
]);

export const scanAnswerSchema = z.enum(['clear', 'contact']);

export const observationSchema: z.ZodType<Observation, Observation> = shotSchema.or(
  z.object({ answer: scanAnswerSchema, cells: cellsSchema }),
);

export const weaponUseSchema = z.object({
  weapon: weaponSchema,
  cell: cellSchema,
  direction: z.enum(DIRECTIONS).optional(),
});

export const attackSchema = z.object({ cells: cellsSchema }).or(weaponUseSchema);

const placementSchema = z.object({ cell: cellSchema, direction: z.enum(DIRECTIONS) });

export const layoutSchema: z.ZodType<Layout, Layout> = z.array(placementSchema).max(LIMITS.ships);

export const draftSchema: z.ZodType<Draft, Draft> = z
  .array(placementSchema.nullable())
  .max(LIMITS.ships);
