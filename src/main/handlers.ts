import type { Database } from 'better-sqlite3';
import { app, clipboard, nativeTheme } from 'electron';
import { Background } from './background';
import { ok, type Result } from './engine/result';
import type { Handlers } from './ipc';
import { logError } from './log';
import type { OpponentWorker } from './opponents/worker';
import spawnOpponent from './opponents/worker?nodeWorker';
import { Session } from './session';
import { GameStore } from './store/games';
import { tallyResults } from './store/results';
import type { SettingsStore } from './store/settings';

const DONE: Result<null> = ok(null);

export function createHandlers(database: Database, settings: SettingsStore): Handlers {
  const games = new GameStore(database, logError);
  const opponent = new Background<OpponentWorker>(() => spawnOpponent({}));
  const session = new Session({
    games,
    think: (request) => opponent.call((worker) => worker.chooseMove(request)),
    now: Date.now,
    logError,
  });

  return {
    startGame: (request) => session.start(request, settings.read().playerName),
    openGame: ({ id }) => session.open(id),
    fire: ({ id, cells }) => session.fire(id, cells),
    awaitReply: ({ id }) => session.reply(id),
    resign: ({ id }) => session.resign(id),
    savePencil({ id, cells }) {
      games.savePencil(id, cells);
      return DONE;
    },
    unfinishedGames: ({ limit }) => ok(session.unfinished(limit)),
    deleteGame({ id }) {
      games.delete(id);
      return DONE;
    },
    statistics: () => ok(tallyResults(database)),
    readSettings: () => ok(settings.read()),
    changeSettings(changes) {
      settings.write(changes);
      if (changes.theme) nativeTheme.themeSource = changes.theme;
      return ok(settings.read());
    },
    async copyText({ text }) {
      await clipboard.writeText(text);
      return DONE;
    },
    logError({ text }) {
      logError(text);
      return DONE;
    },
    quit() {
      app.quit();
      return DONE;
    },
  };
}
