import * as z from 'zod';
import { levelSchema } from '../core/game/schemas';
import { PUZZLE_GRADES, PUZZLE_SIZES } from '../core/puzzles/puzzle';
import { LIMITS } from '../core/rules/rules';
import { draftSchema, nameSchema, rulesSchema } from '../core/rules/schemas';
import { filterSchema } from './history';
import { noRequest, defineOperation } from './operation';

export const firstMoverSchema = z.enum(['player', 'opponent', 'toss']);

export const settingsSchema = z.object({
  /** Null follows the system, as does a language that this version lacks. */
  language: z.string().max(20).nullable(),
  theme: z.enum(['system', 'dark', 'light']),
  speed: z.enum(['relaxed', 'normal', 'instant']),
  volume: z.int().min(0).max(100),
  muted: z.boolean(),
  surf: z.boolean(),
  letterMarks: z.boolean(),
  /** Takes the place of `letterMarks` in both kinds of Battle Boats, whose letters are part of them. */
  boatLetters: z.boolean(),
  confirmShots: z.boolean(),
  finishHunt: z.boolean(),
  /** An ending has told the player of `finishHunt`, which it does only once. */
  finishHuntMentioned: z.boolean(),
  puzzleClock: z.boolean(),
  playerName: nameSchema,
  onlineAtLaunch: z.boolean(),
  learning: z.boolean(),
  /** Admiral learns only from games that come after this in the order of play. */
  forgottenAt: z.int(),
  /** The last choices on the New game screen. */
  lastGame: z.object({
    rules: nameSchema,
    level: levelSchema,
    first: firstMoverSchema,
    twoPlayers: z.boolean(),
    /** Of the last two people to play each other. The first is null if it was `playerName`. */
    names: z.tuple([nameSchema.nullable(), nameSchema]).nullable(),
    sharedScreen: z.boolean(),
  }),
  /** The last choices on the Puzzles screen. */
  lastPuzzle: z.object({ size: z.literal(PUZZLE_SIZES), grade: z.enum(PUZZLE_GRADES) }),
  /** Fleets arranged against the computer and not yet played, each under its `rulesKey`. */
  fleetDrafts: z.array(z.tuple([z.string().max(1000), draftSchema])).max(LIMITS.presets),
  houseRules: z.array(rulesSchema).max(LIMITS.presets),
  statisticsFilter: filterSchema,
  window: z
    .object({
      bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
      maximized: z.boolean(),
      fullScreen: z.boolean().default(false),
    })
    .nullable(),
  /** Where the file dialogs open. */
  lastFolder: z.string().nullable(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const settingsOperations = {
  readSettings: defineOperation(noRequest).returns<Settings>(),
  changeSettings: defineOperation(
    settingsSchema.omit({ window: true, lastFolder: true, forgottenAt: true }).partial().strict(),
  ).returns<Settings>(),
  forgetHabits: defineOperation(noRequest).returns<null>(),
};
