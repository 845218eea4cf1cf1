import * as z from 'zod';
import type { Command } from './commands';
import { nothing, takes } from './operation';

export interface RepairProgress {
  readonly done: number;
  readonly total: number;
}

const text = z.strictObject({ text: z.string().max(10_000) });

export const shellOperations = {
  copyText: takes(text).gives<null>(),
  logError: takes(text).gives<null>(),
  quit: takes(nothing).gives<null>(),
};

export interface ShellEvents {
  /** From the native menu. */
  command: Command;
  repairProgress: RepairProgress;
}
