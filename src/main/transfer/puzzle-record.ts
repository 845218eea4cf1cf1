// One solved puzzle, as an export spells it.
import * as z from 'zod';
import { PUZZLE_ORIGINS } from '../../contract/puzzles';
import { idSchema } from '../../core/game/schemas';
import { PUZZLE_GRADES } from '../../core/puzzles/puzzle';
import { formatPuzzle, readPuzzle } from '../../core/puzzles/text';
import { ok, refuse, type Result } from '../../core/result';
import { timeSchema } from '../store/drill-answers';
import { formatMoves, MAX_MOVES_TEXT, parseMoves } from '../store/puzzles/moves';
import { newPuzzle, type StoredPuzzle } from '../store/puzzles/row';
import { replaysToSolve } from '../store/puzzles/solved';
import { parseShape } from './parsing';

const time = z.iso.datetime({ offset: true });

const recordSchema = z.strictObject({
  id: idSchema,
  started: time,
  finished: time,
  playMs: z.int().min(0),
  text: z.string(),
  origin: z.enum(PUZZLE_ORIGINS),
  grade: z.enum(PUZZLE_GRADES).nullable(),
  daily: z.strictObject({ date: z.iso.date(), late: z.boolean(), known: z.boolean() }).nullable(),
  hints: z.int().min(0),
  moves: z.string().max(MAX_MOVES_TEXT),
});

export function formatPuzzleRecord(stored: StoredPuzzle): z.infer<typeof recordSchema> {
  const { id, playMs, origin, grade, date, late, known, hints } = stored;
  return {
    id,
    started: new Date(stored.startedAt).toISOString(),
    finished: new Date(stored.playedAt).toISOString(),
    playMs,
    text: formatPuzzle(stored.puzzle),
    origin,
    grade,
    daily: date === null ? null : { date, late, known },
    hints,
    moves: formatMoves(stored.moves),
  };
}

/** It replays the moves and never searches, so no puzzle can hold an import up. */
export function parsePuzzleRecord(part: unknown): Result<StoredPuzzle> {
  const record = parseShape(recordSchema, part);
  if (!record.ok) return record;
  const { started, finished, text, daily, ...same } = record.value;
  const inField = (field: string, cause = refuse('field-invalid')): Result<never> =>
    refuse('in-field', { field, cause });

  const [startedAt, playedAt] = [Date.parse(started), Date.parse(finished)];
  if (!timeSchema.safeParse(startedAt).success) return inField('started');
  if (!timeSchema.safeParse(playedAt).success) return inField('finished');
  if ((same.origin === 'daily') !== (daily !== null)) return inField('daily');
  const puzzle = readPuzzle(text);
  if (!puzzle.ok) return inField('text', puzzle);
  const moves = parseMoves(puzzle.value, same.moves);
  if (!moves.ok) return moves;

  const play = { puzzle: puzzle.value, moves: moves.value, solved: true, startedAt, playedAt };
  const stored = newPuzzle({ ...same, ...daily, ...play });
  return replaysToSolve(stored) ? ok(stored) : refuse('record-puzzle-unsolved');
}
