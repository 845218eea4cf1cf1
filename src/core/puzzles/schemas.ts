import * as z from 'zod';
import type { PuzzleMove } from './marks';
import { PUZZLE_LIMITS } from './puzzle';

const MOST_CELLS = PUZZLE_LIMITS.maxSide ** 2;
const cells = z.array(z.int().min(0).lt(MOST_CELLS)).max(MOST_CELLS).readonly();

export const puzzleMoveSchema: z.ZodType<PuzzleMove, PuzzleMove> = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('mark'),
    ship: cells,
    water: cells,
    blank: cells,
    joins: z.boolean(),
  }),
  z.strictObject({ kind: z.enum(['undo', 'redo']) }),
]);
