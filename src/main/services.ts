import { app, clipboard, nativeTheme } from 'electron';
import type { OpenedGame } from '../contract/operations';
import { ok, type Result } from '../core/result';
import { done, type Handlers } from './ipc/serve';
import { ChallengeDesk } from './play/challenges';
import { Launcher } from './play/game-starter';
import type { OpponentWorker } from './play/opponent-worker';
import spawnOpponent from './play/opponent-worker?nodeWorker';
import { Session } from './play/session';
import { reviewFeature } from './review/feature';
import type { AnalysisWorker } from './review/odds-worker';
import spawnAnalysis from './review/odds-worker?nodeWorker';
import { logError } from './shell/log';
import { historyFeature } from './statistics/feature';
import { recallLessons } from './store/opponent-memory';
import type { Stores } from './store/stores';
import { transferFeature } from './transfer/feature';
import { Background } from './workers/background';
import { inThread } from './workers/hosted';

export interface Services {
  readonly handlers: Handlers;
  readonly session: Session;
  /** Resolves once nothing but `Stores` has the database open. */
  close(): Promise<void>;
}

export function createServices(stores: Stores): Services {
  const { database, settings, games, challenges, guard } = stores;
  const { write } = guard;
  // Two threads, so that analysis never holds up an opponent's move.
  const opponent = new Background<OpponentWorker>(() => inThread(spawnOpponent({})));
  const analysis = new Background<AnalysisWorker>(() => inThread(spawnAnalysis({})));

  const desk = new ChallengeDesk(games, challenges, Date.now);
  const launcher = new Launcher({
    games,
    challenges,
    write,
    settings: () => settings.read(),
    recall: (rules, since) => recallLessons(database, games, rules, since),
    hide: (request) => opponent.call(async (worker) => await worker.hide(request)),
    now: Date.now,
  });
  const session = new Session({
    games,
    write,
    think: (request) => opponent.call((worker) => worker.chooseMove(request)),
    odds: ({ rules, shots }) => analysis.call((worker) => worker.learnedOdds(rules, shots, [])),
    now: Date.now,
    logError,
  });
  const review = reviewFeature(stores, (...position) =>
    analysis.call((worker) => worker.learnedOdds(...position)),
  );
  const history = historyFeature(stores, session);
  const transfer = transferFeature(stores);
  const opened = (id: Result<string>): Result<OpenedGame> => (id.ok ? session.open(id.value) : id);

  const handlers: Handlers = {
    ...review.handlers,
    ...history.handlers,
    ...transfer.handlers,
    startGame: async (request) => opened(await launcher.start(request)),
    startTwoPlayer: (request) => write(() => opened(launcher.startTwoPlayer(request))),
    startCode: (request) => write(() => opened(launcher.startCode(request))),
    startDaily: (request) => write(() => opened(launcher.startDaily(request))),
    openGame: ({ id }) => session.open(id),
    fire: ({ id, cells }) => write(() => session.fire(id, cells)),
    awaitReply: ({ id }) => session.reply(id),
    resign: ({ id }) => write(() => session.resign(id)),
    hint: ({ id }) => write(() => session.hint(id)),
    savePencil: ({ id, cells }) => write(() => session.savePencil(id, cells)),

    readCode: ({ code }) => desk.read(code),
    challengeCode: ({ id }) => write(() => desk.codeFor(id)),
    daily: () => ok(desk.daily()),
    dailyResult: ({ id }) => desk.dailyResult(id),

    readSettings: () => ok(settings.read()),
    async changeSettings(changes) {
      await write(() => settings.write(changes));
      if (changes.theme) nativeTheme.themeSource = changes.theme;
      return ok(settings.read());
    },
    forgetHabits: done(() => write(() => settings.write({ forgottenAt: games.latestOrder() }))),
    copyText: done(({ text }) => clipboard.writeText(text)),
    logError: done(({ text }) => logError(text)),
    quit: done(() => app.quit()),
  };

  async function close(): Promise<void> {
    const features = [review, history, transfer].map(async (feature) => feature.close?.());
    await Promise.all([...features, opponent.stop(), analysis.stop()]);
  }
  return { handlers, session, close };
}
