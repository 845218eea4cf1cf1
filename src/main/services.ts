import type { Database } from 'better-sqlite3';
import type { AnalysisWorker } from './analysis/worker';
import spawnAnalysis from './analysis/worker?nodeWorker';
import { Background } from './background';
import { ChallengeDesk } from './challenges/desk';
import { tell } from './ipc';
import { Launcher } from './launcher';
import { logError } from './log';
import type { OpponentWorker } from './opponents/worker';
import spawnOpponent from './opponents/worker?nodeWorker';
import { Reviewer } from './reviewer';
import { Session } from './session';
import { ChallengeStore } from './store/challenges';
import { GameStore } from './store/games';
import { recallLessons } from './store/lessons';
import { ReviewStore } from './store/reviews';
import { SettingsStore } from './store/settings';
import { Transfers } from './transfer/transfers';

export interface Services {
  readonly database: Database;
  readonly settings: SettingsStore;
  readonly games: GameStore;
  readonly launcher: Launcher;
  readonly session: Session;
  readonly reviewer: Reviewer;
  readonly desk: ChallengeDesk;
  readonly transfers: Transfers;
}

export function createServices(database: Database): Services {
  const settings = new SettingsStore(database);
  const games = new GameStore(database, logError);
  // Two threads, so that analysis never holds up an opponent's move.
  const opponent = new Background<OpponentWorker>(() => spawnOpponent({}));
  const analysis = new Background<AnalysisWorker>(() => spawnAnalysis({}));

  const transfers = new Transfers(database.name, games);
  const reviewer = new Reviewer({
    games,
    reviews: new ReviewStore(database),
    async odds(...position) {
      // Saving a review while an import holds the write lock would stall the main thread.
      await transfers.runner.idle;
      return analysis.call((worker) => worker.learnedOdds(...position));
    },
    onProgress: (progress) => tell('reviewProgress', progress),
    onCatchUp: (left) => tell('reviewsDue', left),
  });
  const challenges = new ChallengeStore(database);
  const desk = new ChallengeDesk(games, challenges, Date.now);
  const launcher = new Launcher({
    games,
    challenges,
    settings: () => settings.read(),
    recall: (rules, since) => recallLessons(database, games, rules, since),
    hide: (request) => opponent.call(async (worker) => await worker.hide(request)),
    now: Date.now,
  });
  const session = new Session({
    games,
    think: (request) => opponent.call((worker) => worker.chooseMove(request)),
    odds: ({ rules, shots }) => analysis.call((worker) => worker.learnedOdds(rules, shots, [])),
    now: Date.now,
    logError,
  });
  return { database, settings, games, launcher, session, reviewer, desk, transfers };
}
