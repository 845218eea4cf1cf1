// One puzzle, as the `puzzles` table holds it.
import * as z from 'zod';
import { PUZZLE_ORIGINS, type SavedPuzzle } from '../../../contract/puzzles';
import { idSchema } from '../../../core/game/schemas';
import { PUZZLE_GRADES, widthOf } from '../../../core/puzzles/puzzle';
import { formatPuzzle, readPuzzle } from '../../../core/puzzles/text';
import { valueOf } from '../../../core/result';
import { timeSchema } from '../drill-answers';
import { formatMoves, MAX_MOVES_TEXT, parseMoves } from './moves';

/** The migration describes these fields. */
export interface StoredPuzzle extends Omit<SavedPuzzle, 'result'> {
  readonly late: boolean;
  readonly known: boolean;
  readonly dismissed: boolean;
  readonly solved: boolean;
  readonly startedAt: number;
  readonly playedAt: number;
  readonly hinted: readonly string[];
  readonly solution: string | null;
}

/** In the table's order. */
export const PUZZLE_COLUMNS = [
  ...['id', 'text', 'origin', 'size', 'grade', 'daily', 'late', 'known', 'dismissed', 'solved'],
  ...['started_at', 'played_at', 'play_ms', 'hints', 'hinted', 'solution', 'moves'],
];

const flag = z.literal([0, 1]).transform(Boolean);

const rowSchema = z.object({
  id: idSchema,
  text: z.string(),
  origin: z.enum(PUZZLE_ORIGINS),
  grade: z.enum(PUZZLE_GRADES).nullable(),
  daily: z.iso.date().nullable(),
  late: flag,
  known: flag,
  dismissed: flag,
  solved: flag,
  started_at: timeSchema,
  played_at: timeSchema,
  play_ms: z.int().min(0),
  hints: z.int().min(0),
  hinted: z.string().catch(''),
  solution: z.string().nullable().catch(null),
  moves: z.string().max(MAX_MOVES_TEXT),
});

/** Returns undefined unless it is a valid row. */
export function parsePuzzleRow(stored: unknown): StoredPuzzle | undefined {
  const row = rowSchema.safeParse(stored).data;
  if (!row || (row.origin === 'daily') !== (row.daily !== null)) return undefined;
  const { text, daily, started_at, played_at, play_ms, ...same } = row;
  const puzzle = valueOf(readPuzzle(text));
  const moves = puzzle && valueOf(parseMoves(puzzle, row.moves));
  if (!moves) return undefined;
  return {
    ...same,
    puzzle,
    moves,
    date: daily,
    startedAt: started_at,
    playedAt: played_at,
    playMs: play_ms,
    hinted: row.hinted.match(/\S+/g) ?? [],
  };
}

export const formatPuzzleRow = (stored: StoredPuzzle): object => ({
  id: stored.id,
  text: formatPuzzle(stored.puzzle),
  origin: stored.origin,
  size: widthOf(stored.puzzle),
  grade: stored.grade,
  daily: stored.date,
  late: Number(stored.late),
  known: Number(stored.known),
  dismissed: Number(stored.dismissed),
  solved: Number(stored.solved),
  started_at: stored.startedAt,
  played_at: stored.playedAt,
  play_ms: stored.playMs,
  hints: stored.hints,
  hinted: stored.solved ? '' : stored.hinted.join(' '),
  solution: stored.solved ? null : stored.solution,
  moves: formatMoves(stored.moves),
});

type Beginning = Pick<StoredPuzzle, 'id' | 'puzzle' | 'origin' | 'grade' | 'startedAt'>;

/** As it is before any move, unless `begun` says otherwise. */
export const newPuzzle = (begun: Beginning & Partial<StoredPuzzle>): StoredPuzzle => ({
  date: null,
  late: false,
  known: false,
  dismissed: false,
  solved: false,
  playedAt: begun.startedAt,
  playMs: 0,
  hints: 0,
  hinted: [],
  solution: null,
  moves: [],
  ...begun,
});
