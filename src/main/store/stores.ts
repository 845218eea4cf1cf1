import type { Database } from 'better-sqlite3';
import { ChallengeStore } from './challenges';
import { DrillAnswerStore } from './drill-answers';
import { GameStore } from './games';
import { MistakeStore } from './mistakes';
import { ReviewStore } from './reviews';
import { SettingsStore } from './settings';
import { WriteGuard } from './write-guard';

/** The main process's connection, and all that is built on it. */
export interface Stores {
  readonly database: Database;
  readonly guard: WriteGuard;
  readonly settings: SettingsStore;
  readonly games: GameStore;
  readonly challenges: ChallengeStore;
  readonly reviews: ReviewStore;
  readonly mistakes: MistakeStore;
  readonly drillAnswers: DrillAnswerStore;
}

export const createStores = (database: Database, logError: (error: unknown) => void): Stores => ({
  database,
  guard: new WriteGuard(database),
  settings: new SettingsStore(database),
  games: new GameStore(database, logError),
  challenges: new ChallengeStore(database),
  reviews: new ReviewStore(database),
  mistakes: new MistakeStore(database),
  drillAnswers: new DrillAnswerStore(database),
});
