import * as z from 'zod';
import type { Exported } from '../main/transfer/export';
import type { Imported } from '../main/transfer/import';
import type { Progress } from '../main/transfer/progress';
import { game, nothing, takes } from './operation';

export const transferOperations = {
  // Each of these three gives null if the player cancelled.
  exportGames: takes(game.partial()).gives<Exported | null>(),
  importGames: takes(nothing).gives<Imported | null>(),
  importDropped: takes(z.strictObject({ path: z.string() })).gives<Imported | null>(),
  stopTransfer: takes(nothing).gives<null>(),
};

export interface TransferEvents {
  /** Null when the import or export has ended. */
  transferProgress: Progress | null;
}
