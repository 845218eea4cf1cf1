import * as z from 'zod';
import { levelSchema } from '../core/game/schemas';
import { PIECES, PUZZLE_GRADES, PUZZLE_LIMITS, PUZZLE_SIZES } from '../core/puzzles/puzzle';
import { LIMITS } from '../core/rules/rules';
import { draftSchema, nameSchema, rulesSchema } from '../core/rules/schemas';
import { filterSchema } from './history';
import { noRequest, defineOperation } from './operation';

export const firstMoverSchema = z.enum(['player', 'opponent', 'toss']);

const { minSide, maxSide, maxShips, maxLength } = PUZZLE_LIMITS;
const side = z.int().min(minSide).max(maxSide);
const perLine = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> =>
  z.array(item).length(maxSide).readonly();
const boxes = perLine(z.string().max(30));

/** A puzzle as it is being entered, at the largest size. Nothing in it has to add up yet. */
const puzzleDraftSchema = z
  .object({
    width: side,
    height: side,
    /** Null follows the size of the grid. */
    fleet: z
      .array(z.int().min(1).max(maxLength))
      .max(maxShips * maxLength)
      .readonly()
      .nullable(),
    /** What each line's box holds: a number, "?" or nothing. */
    numbers: z.object({ row: boxes, column: boxes }),
    /** By row, and then by column. */
    givens: perLine(perLine(z.enum([...PIECES, 'ship']).nullable())),
  })
  .readonly();

export type PuzzleDraft = z.infer<typeof puzzleDraftSchema>;

export const MAX_UNREAD_TEXT = 4000;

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
  /** A puzzle entered and not yet played, with any text that could not be read. */
  puzzleEntry: z
    .object({ draft: puzzleDraftSchema, unread: z.string().max(MAX_UNREAD_TEXT).nullable() })
    .nullable(),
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
