import { app, clipboard, nativeTheme } from 'electron';
import type { OpenedGame } from '../preload/contract';
import { ok, type Result } from './engine/result';
import { tell, type Handlers } from './ipc';
import { logError } from './log';
import { saveAs } from './save-as';
import type { Services } from './services';
import { select } from './statistics/filter';
import { historyCsv, historyPage } from './statistics/history';
import { summarise } from './statistics/summary';

/** For operations that give nothing back. */
const done =
  <Request>(action: (request: Request) => unknown) =>
  async (request: Request): Promise<Result<null>> => {
    await action(request);
    return ok(null);
  };

export function createHandlers(services: Services): Handlers {
  const { database, settings, games, launcher, session, reviewer, desk, transfers } = services;
  const opened = (id: Result<string>): Result<OpenedGame> => (id.ok ? session.open(id.value) : id);

  return {
    startGame: async (request) => opened(await launcher.start(request)),
    startTwoPlayer: (request) => opened(launcher.startTwoPlayer(request)),
    startCode: (request) => opened(launcher.startCode(request)),
    startDaily: (request) => opened(launcher.startDaily(request)),
    openGame: ({ id }) => session.open(id),
    fire: ({ id, cells }) => session.fire(id, cells),
    awaitReply: ({ id }) => session.reply(id),
    resign: ({ id }) => session.resign(id),
    hint: ({ id }) => session.hint(id),
    savePencil: ({ id, cells }) => session.savePencil(id, cells),
    unfinishedGames: ({ limit }) => ok(session.unfinished(limit)),
    deleteGame: done(({ id }) => {
      games.delete(id);
      tell('historyChanged', null);
    }),

    readCode: ({ code }) => desk.read(code),
    challengeCode: ({ id }) => desk.codeFor(id),
    daily: () => ok(desk.daily()),
    dailyResult: ({ id }) => desk.dailyResult(id),

    review: ({ id }) => reviewer.review(id),
    oddsBefore: ({ id, shot }) => reviewer.oddsBefore(id, shot),
    reviewRecentGames: done(() => reviewer.catchUp()),

    statistics: (filter) => ok(summarise(database, games, select(filter, Date.now()))),
    history: ({ filter, order, page }) =>
      ok(historyPage(database, select(filter, Date.now()), order, page)),
    exportHistory: ({ filter, order }) =>
      saveAs('Battleship history.csv', () =>
        historyCsv(database, select(filter, Date.now()), order),
      ),
    clearHistory: done(() => {
      games.deleteFinished();
      tell('historyChanged', null);
    }),

    exportGames: ({ id }) => transfers.export(id),
    importGames: () => transfers.import(),
    importDropped: ({ path }) => transfers.import(path),
    stopTransfer: done(() => transfers.runner.stop()),

    readSettings: () => ok(settings.read()),
    changeSettings(changes) {
      settings.write(changes);
      if (changes.theme) nativeTheme.themeSource = changes.theme;
      return ok(settings.read());
    },
    copyText: done(({ text }) => clipboard.writeText(text)),
    logError: done(({ text }) => logError(text)),
    quit: done(() => app.quit()),
  };
}
