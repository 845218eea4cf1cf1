import * as z from 'zod';
import type { Refusal } from '../core/result';
import { byGameId, noRequest, defineOperation } from './operation';

export interface ExportSummary {
  readonly file: string;
  readonly written: number;
  /** The ids of the games that were left out. */
  readonly unreadable: readonly string[];
  readonly puzzles: number;
  readonly unreadablePuzzles: number;
}

export interface ImportSummary {
  readonly file: string;
  readonly added: number;
  /** How many of those added are someone else's. */
  readonly others: number;
  /** Games that were already stored, but damaged or incomplete, and have been replaced. */
  readonly mended: number;
  /** Games that were stored as someone else's, and are now the player's. */
  readonly claimed: number;
  readonly skipped: number;
  /** Answers to drills that were not already stored. */
  readonly drills: number;
  readonly puzzles: number;
  /** Puzzles that were already stored, or are someone else's. */
  readonly puzzlesSkipped: number;
}

export type TransferKind = 'import' | 'export';

export type TransferProgress =
  | { readonly stage: 'starting' | 'storing' }
  | {
      /** Reading is counted in bytes, and the others in games. */
      readonly stage: 'reading' | 'checking' | 'writing';
      readonly done: number;
      readonly total: number;
    };

export const transferOperations = {
  // Each of these four gives null if the player cancelled.
  exportGames: defineOperation(byGameId.partial()).returns<ExportSummary | null>(),
  // An import has two steps, between which the player says whose games these are. The first
  // gives the file's name.
  chooseImport: defineOperation(noRequest).returns<string | null>(),
  chooseDropped: defineOperation(z.strictObject({ path: z.string() })).returns<string | null>(),
  importGames: defineOperation(
    z.strictObject({ someoneElses: z.boolean() }),
  ).returns<ImportSummary | null>(),
  stopTransfer: defineOperation(noRequest).returns<null>(),
};

export interface TransferEvents {
  /** Null when the import or export has ended. */
  transferProgress: TransferProgress | null;
}

/** What is wrong with one item of a list, counted from 1. */
interface InItem {
  number: number;
  cause: Refusal;
}

interface SavePlace {
  name: string;
  folder: string;
}

interface Bound {
  limit: number;
  /** Whose size it bounds: a `string`, an `array`, or else a number. */
  of: string;
}

declare module '../core/refusals' {
  interface Refusals {
    'transfer-under-way': undefined;
    'transfer-ended-early': { kind: TransferKind };
    'no-finished-games': undefined;
    'dropped-several': undefined;
    'dropped-not-on-disk': undefined;

    'save-locked': SavePlace;
    'save-folder-gone': SavePlace;
    'save-forbidden': SavePlace;
    'save-no-room': SavePlace;
    'save-over-folder': SavePlace;
    'save-name-too-long': SavePlace;
    'save-failed': SavePlace & { code: string };

    // Each of these says where in an imported file its cause lies.
    'in-file': { name: string; cause: Refusal };
    'in-field': { field: string; cause: Refusal };
    'in-rule-set': InItem;
    'in-drill': InItem;
    'in-puzzle': InItem;
    'in-game': InItem;
    'in-game-with-id': InItem & { id: string };
    'in-fleet': InItem;
    'in-remembered-fleet': InItem;
    'in-ship': InItem;
    'in-move': InItem;
    'in-shot': InItem;
    'in-answer': InItem;
    'illegal-move': InItem & { move: string };

    'file-gone': undefined;
    'file-forbidden': undefined;
    'file-locked': undefined;
    'file-unreadable': { code: string };
    'file-is-folder': undefined;
    'file-not-ordinary': undefined;
    'file-empty': undefined;
    'file-is-csv': undefined;
    'file-json-broken': { bytes: number };
    'file-cut-short': undefined;
    'file-part-too-large': undefined;
    'file-not-export': undefined;
    'file-too-new': { version: number };

    'field-twice': { field: string };
    'field-unknown': { field: string };
    'field-missing': undefined;
    'field-wrong-type': { expected: string };
    'field-too-big': Bound;
    'field-too-small': Bound;
    'field-wrong-format': { format: string };
    'field-not-a-choice': { choices: string };
    'field-not-a-player': undefined;
    'field-ship-names-clash': undefined;
    'field-weapons-need-single': undefined;
    'field-invalid': undefined;

    'record-misspelt-ship': { word: string };
    'record-misspelt-move': { word: string };
    'record-misspelt-weapon': { word: string };
    'record-torpedo-not-at-edge': undefined;
    'record-no-rule-set': { number: number };
    'record-before-1970': undefined;
    'record-after-9999': undefined;
    'record-ends-before-start': undefined;
    'record-play-too-long': undefined;
    'record-not-a-mission': undefined;
    'record-two-player-challenge': undefined;
    'record-computer-only-fires': undefined;
    'record-misspelt-answer': { word: string };
    'record-no-ship': { number: number };
    'record-not-remote': undefined;
    'record-remote-hint': undefined;
    'record-remote-shared': undefined;
    'record-remote-habits': undefined;
    'record-remote-not-begun': undefined;
    'record-fleet-or-answers': undefined;
    'record-dispute-verified': undefined;
    'record-dispute-unfounded': undefined;
    'record-unfinished': undefined;
    'record-puzzle-unsolved': undefined;
    'record-drill-times': undefined;
  }
}
