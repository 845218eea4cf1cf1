// Everything that the renderer may ask of the main process. The handlers and the bridge are typed
// from this file, and the main process checks each request against it.
import * as z from 'zod';
import type { Odds } from '../core/analysis/odds';
import {
  cellsSchema,
  layoutSchema,
  levelSchema,
  nameSchema,
  rulesSchema,
} from '../core/game/schemas';
import type { View } from '../core/game/view';
import type { LearnedOdds } from '../core/opponents/admiral';
import type { Result } from '../core/result';
import type { Cell } from '../core/rules/grid';
import type { ChallengeTerms, DailyStatus } from '../main/play/challenges';
import type { Review, ReviewProgress } from '../main/review/reviewer';
import type { RepairProgress } from '../main/store/repair/repair';
import { firstSchema, settingsSchema, type Settings } from '../main/store/settings';
import { historyOperations, type HistoryEvents } from './history';
import { game, nothing, takes } from './operation';
import { transferOperations, type TransferEvents } from './transfer';

export interface OpenedGame {
  readonly view: View;
  readonly pencil: readonly Cell[];
}

export type { SavedGame } from './history';

const text = z.strictObject({ text: z.string().max(10_000) });
const code = z.strictObject({ code: z.string().max(10_000) });
const cellsInGame = game.extend({ cells: cellsSchema });

export const contract = {
  startGame: takes(
    z.strictObject({
      rules: rulesSchema,
      level: levelSchema,
      first: firstSchema,
      layout: layoutSchema,
    }),
  ).gives<OpenedGame>(),
  startTwoPlayer: takes(
    z.strictObject({
      rules: rulesSchema,
      names: z.tuple([nameSchema, nameSchema]),
      first: firstSchema,
      layouts: z.tuple([layoutSchema, layoutSchema]),
    }),
  ).gives<OpenedGame>(),
  startCode: takes(code.extend({ layout: layoutSchema })).gives<OpenedGame>(),
  startDaily: takes(
    z.strictObject({ date: z.iso.date(), layout: layoutSchema }),
  ).gives<OpenedGame>(),
  openGame: takes(game).gives<OpenedGame>(),
  fire: takes(cellsInGame).gives<View>(),
  awaitReply: takes(game).gives<View>(),
  resign: takes(game).gives<View>(),
  hint: takes(game).gives<Odds>(),
  savePencil: takes(cellsInGame).gives<null>(),

  readCode: takes(code).gives<ChallengeTerms>(),
  challengeCode: takes(game).gives<string>(),
  daily: takes(nothing).gives<DailyStatus>(),
  dailyResult: takes(game).gives<string>(),

  review: takes(game).gives<Review>(),
  oddsBefore: takes(game.extend({ shot: z.int().min(0) })).gives<LearnedOdds>(),
  reviewRecentGames: takes(nothing).gives<null>(),

  ...historyOperations,
  ...transferOperations,

  readSettings: takes(nothing).gives<Settings>(),
  changeSettings: takes(
    settingsSchema.omit({ window: true, lastFolder: true, forgottenAt: true }).partial().strict(),
  ).gives<Settings>(),
  forgetHabits: takes(nothing).gives<null>(),
  copyText: takes(text).gives<null>(),
  logError: takes(text).gives<null>(),
  quit: takes(nothing).gives<null>(),
};

export type OperationName = keyof typeof contract;
export type Request<Name extends OperationName> = z.output<(typeof contract)[Name]['request']>;
export type Reply<Name extends OperationName> = Result<Required<(typeof contract)[Name]>['value']>;

/** What the native menu can ask the renderer to do. */
export type Command =
  | 'new-game'
  | 'resume'
  | 'statistics'
  | 'settings'
  | 'how-to-play'
  | 'shortcuts'
  | 'import-games'
  | 'export-games'
  | 'hint'
  | 'copy-boards';

/** What the main process can tell the renderer unasked. */
export interface Events extends HistoryEvents, TransferEvents {
  command: Command;
  repairProgress: RepairProgress;
  reviewProgress: ReviewProgress;
  /** How many recent games are still waiting for the review that gives their accuracy. */
  reviewsDue: number;
}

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
