import * as z from 'zod';
import type { Command } from './commands';
import { noRequest, defineOperation } from './operation';

export interface RepairProgress {
  readonly done: number;
  readonly total: number;
}

/** A language's messages, by key. */
export interface Translations {
  readonly language: string;
  /** The variety of it that numbers and lists follow. */
  readonly locale: string;
  /** The system's regional format, where dates follow that instead. */
  readonly dateLocale?: string;
  readonly catalogue: Readonly<Record<string, string>>;
}

const text = z.strictObject({ text: z.string().max(10_000) });

export const shellOperations = {
  /** Answered at once, even while a repair keeps the settings out of reach. */
  readTranslations: defineOperation(noRequest).returns<Translations>(),
  copyText: defineOperation(text).returns<null>(),
  logError: defineOperation(text).returns<null>(),
  quit: defineOperation(noRequest).returns<null>(),
};

export interface ShellEvents {
  /** From the native menu. */
  command: Command;
  translationsChanged: Translations;
  repairProgress: RepairProgress;
}
