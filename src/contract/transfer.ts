import * as z from 'zod';
import type { Exported } from '../main/transfer/export';
import type { Imported } from '../main/transfer/import';
import type { Progress } from '../main/transfer/progress';
import { game, nothing, takes } from './operation';

export const transferOperations = {
  // Each of these four gives null if the player cancelled.
  exportGames: takes(game.partial()).gives<Exported | null>(),
  // An import has two steps, between which the player says whose games these are. The first
  // gives the file's name.
  chooseImport: takes(nothing).gives<string | null>(),
  chooseDropped: takes(z.strictObject({ path: z.string() })).gives<string | null>(),
  importGames: takes(z.strictObject({ someoneElses: z.boolean() })).gives<Imported | null>(),
  stopTransfer: takes(nothing).gives<null>(),
};

export interface TransferEvents {
  /** Null when the import or export has ended. */
  transferProgress: Progress | null;
}
