// Everything that the renderer may ask of the main process. The handlers and the bridge are typed
// from this file, and the main process checks each request against it.
import type * as z from 'zod';
import type { Result } from '../core/result';
import { challengeOperations } from './challenges';
import { endingOperations } from './ending';
import { fleetReportOperations } from './fleet-report';
import { historyOperations, type HistoryEvents } from './history';
import { phoneOperations, type PhoneEvents } from './phone';
import { playOperations, type PlayEvents } from './play';
import { puzzleOperations, puzzleRecordOperations, type PuzzleEvents } from './puzzles';
import { remoteOperations, type RemoteEvents } from './remote';
import { reviewOperations, type ReviewEvents } from './review';
import { settingsOperations } from './settings';
import { shellOperations, type ShellEvents } from './shell';
import { recordOperations } from './statistics';
import { drillCountOperations, trainingOperations, type TrainingEvents } from './training';
import { transferOperations, type TransferEvents } from './transfer';
import { voyageOperations } from './voyage';

export const contract = {
  ...playOperations,
  ...challengeOperations,
  ...voyageOperations,
  ...remoteOperations,
  ...phoneOperations,
  ...endingOperations,
  ...reviewOperations,
  ...fleetReportOperations,
  ...trainingOperations,
  ...drillCountOperations,
  ...puzzleOperations,
  ...puzzleRecordOperations,
  ...historyOperations,
  ...recordOperations,
  ...transferOperations,
  ...settingsOperations,
  ...shellOperations,
};

export type OperationName = keyof typeof contract;
export type Request<Name extends OperationName> = z.output<(typeof contract)[Name]['request']>;
export type Reply<Name extends OperationName> = Result<Required<(typeof contract)[Name]>['value']>;

/** What the main process can tell the renderer unasked. */
export type Events = PlayEvents &
  RemoteEvents &
  PhoneEvents &
  ReviewEvents &
  TrainingEvents &
  PuzzleEvents &
  HistoryEvents &
  TransferEvents &
  ShellEvents;

export type Bridge = {
  readonly [Name in Exclude<OperationName, 'chooseDropped'>]: (
    request: Request<Name>,
  ) => Promise<Reply<Name>>;
} & {
  /** Takes the file itself, so that the renderer can name no path. */
  chooseDropped(file: File): Promise<Reply<'chooseDropped'>>;
  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void;
};
