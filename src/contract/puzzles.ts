import * as z from 'zod';
import { idSchema } from '../core/game/schemas';
import type { PuzzleKind } from '../core/puzzles/daily';
import type { PuzzleMove } from '../core/puzzles/marks';
import {
  PUZZLE_GRADES,
  PUZZLE_SIZES,
  type Puzzle,
  type PuzzleGrade,
  type Solution,
} from '../core/puzzles/puzzle';
import { puzzleMoveSchema } from '../core/puzzles/schemas';
import type { PuzzleHint } from '../core/puzzles/steps';
import { byGameId, defineOperation, noRequest } from './operation';

export const PUZZLE_ORIGINS = ['made', 'daily', 'entered', 'tutorial'] as const;
type PuzzleOrigin = (typeof PUZZLE_ORIGINS)[number];

/**
 * How many cells a puzzle's moves may mark, where an undo or a redo counts as one. It then takes no
 * move until it is opened again, which replaces them all with one move that makes the same marks.
 */
export const MAX_PUZZLE_MARKS = 10_000;

export interface PuzzleResult {
  /** The best time without hints for this size and grade, before this solve. Null for an entered puzzle. */
  readonly bestMs: number | null;
  /** It set a best time. One with a hint cannot, nor can a puzzle that the player had met before. */
  readonly isBest: boolean;
  /** Days in a row with the daily puzzle solved. Null for any other puzzle. */
  readonly streak: number | null;
}

export interface SavedPuzzle {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly origin: PuzzleOrigin;
  /** Null for an entered puzzle that the techniques cannot solve. */
  readonly grade: PuzzleGrade | null;
  /** A daily puzzle's date. */
  readonly date: string | null;
  readonly moves: readonly PuzzleMove[];
  /** How many hints were taken. Asking again with the same marks is the same hint. */
  readonly hints: number;
  readonly playMs: number;
  /** Null until it is solved. */
  readonly result: PuzzleResult | null;
}

export type PuzzleProgress = Pick<SavedPuzzle, 'hints' | 'playMs' | 'result'>;

export type PuzzleVerdict =
  | { readonly solutions: 0 }
  | { readonly solutions: 1; readonly saved: SavedPuzzle }
  | { readonly solutions: 2; readonly first: Solution; readonly second: Solution };

export interface DailyPuzzle extends PuzzleKind {
  readonly date: string;
  /** Null if it is not begun. */
  readonly attempt: {
    readonly solved: boolean;
    readonly playMs: number;
    readonly hints: number;
  } | null;
  /** Days in a row, up to today or yesterday, on which the daily puzzle was solved. */
  readonly streak: number;
  readonly longestStreak: number;
}

/** Made and daily puzzles of one size and grade. */
export interface PuzzleRecord extends PuzzleKind {
  readonly solved: number;
  readonly solvedWithHints: number;
  /** Of the solves without hints. */
  readonly bestMs: number | null;
}

interface SolvedPuzzle extends Pick<
  SavedPuzzle,
  'id' | 'origin' | 'grade' | 'date' | 'hints' | 'playMs'
> {
  readonly width: number;
  readonly height: number;
  readonly solvedAt: number;
}

export interface PuzzleStatistics {
  /** Only the kinds that have been solved. */
  readonly records: readonly PuzzleRecord[];
  /** The latest solves, newest first, without the tutorial. */
  readonly recent: readonly SolvedPuzzle[];
  /** Whether any puzzle has been solved, the tutorial included. */
  readonly knowsRules: boolean;
}

export interface UnfinishedPuzzle extends SavedPuzzle {
  readonly playedAt: number;
}

/** Whatever returns a `SavedPuzzle` also starts its clock. */
export const puzzleOperations = {
  startPuzzle: defineOperation(
    z.strictObject({ size: z.literal(PUZZLE_SIZES), grade: z.enum(PUZZLE_GRADES) }),
  ).returns<SavedPuzzle>(),
  /** Today's, as it was left if it is begun or solved. */
  startDailyPuzzle: defineOperation(noRequest).returns<SavedPuzzle>(),
  startTutorial: defineOperation(noRequest).returns<SavedPuzzle>(),
  /** Starts it only if it has exactly one solution. It can take long. */
  enterPuzzle: defineOperation(z.strictObject({ text: z.string() })).returns<PuzzleVerdict>(),
  /** Ends the making or solving under way, whose request is then refused as stale. */
  cancelPuzzleWork: defineOperation(noRequest).returns<null>(),
  openPuzzle: defineOperation(byGameId).returns<SavedPuzzle>(),
  /** `revision` is how many moves the page has seen. The move is saved before the answer. */
  markPuzzle: defineOperation(
    z.strictObject({ id: idSchema, revision: z.int().min(0), move: puzzleMoveSchema }),
  ).returns<PuzzleProgress>(),
  /** From the saved marks. */
  puzzleHint: defineOperation(byGameId).returns<PuzzleProgress & { hint: PuzzleHint | null }>(),
  /** Stops the clock when the player leaves, and starts it when they are back. */
  setPuzzleClock: defineOperation(
    z.strictObject({ id: idSchema, running: z.boolean() }),
  ).returns<PuzzleProgress>(),
  /** A daily puzzle only leaves Resume: today's opens again as it was left. */
  deletePuzzle: defineOperation(byGameId).returns<null>(),
};

/** Answered without loading the solver, as the title asks at every visit. */
export const puzzleRecordOperations = {
  dailyPuzzle: defineOperation(noRequest).returns<DailyPuzzle>(),
  /** The last played first. One with no mark and no hint is left out, unless it was entered. */
  unfinishedPuzzles: defineOperation(noRequest).returns<UnfinishedPuzzle[]>(),
  puzzleStatistics: defineOperation(noRequest).returns<PuzzleStatistics>(),
};

export interface PuzzleEvents {
  /** The share of a long search that is done. */
  puzzleSearchProgress: number;
}

declare module '../core/refusals' {
  interface Refusals {
    'no-such-puzzle': undefined;
    'unreadable-puzzle': undefined;
    'puzzle-solved': undefined;
    /** Opening it again makes room. */
    'puzzle-full': { most: number };
    'record-puzzle-move': { number: number };
  }
}
