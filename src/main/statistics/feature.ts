import type { historyOperations } from '../../contract/history';
import { ok } from '../../core/result';
import { say } from '../../locales/say';
import { FileSaver } from '../files/save-as';
import { done, tell, type Feature } from '../ipc/serve';
import { logError } from '../shell/log';
import { followTimeZone } from '../shell/time-zone';
import { select } from '../store/history/selection';
import type { Stores } from '../store/stores';
import { inProcess } from '../workers/in-process';
import { inThread, RunningWorker } from '../workers/running-worker';
import type { ClearingWorker } from './clearing-worker';
import clearingWorker from './clearing-worker?modulePath';
import { QueryQueue } from './query-queue';
import type { QueryWorker } from './query-worker';
import spawnQueries from './query-worker?nodeWorker';

/** After the launch, and before a player can reach Statistics, which would else wait for the thread. */
const WARM_UP_AFTER_MS = 1000;

export function historyFeature({
  database,
  games,
  guard,
  settings,
}: Stores): Feature<Exclude<keyof typeof historyOperations, 'unfinishedGames'>> {
  const file = database.name;
  const queries = new QueryQueue<QueryWorker>(() => inThread(spawnQueries({})));
  const warmUp = setTimeout(
    () => void queries.ask((worker) => worker.warmUp()).catch(logError),
    WARM_UP_AFTER_MS,
  );
  const saver = new FileSaver({ guard, settings });
  let clearing: Promise<void> | undefined;

  const clear = (): Promise<void> =>
    guard.lend(() =>
      new RunningWorker<ClearingWorker>(inProcess(clearingWorker, 'clearing')).finish((worker) =>
        worker.clear(file),
      ),
    );

  return {
    handlers: {
      deleteGame: done(async ({ id }) => {
        await guard.write(() => games.delete(id));
        tell('historyChanged', null);
      }),
      statistics: async (filter) =>
        ok(await queries.ask((worker) => worker.summarise(file, select(filter, Date.now())))),
      history: async ({ filter, order, page }) =>
        ok(
          await queries.ask((worker) =>
            worker.historyPage(file, select(filter, Date.now()), order, page),
          ),
        ),
      exportHistory: ({ filter, order, form }) =>
        saver.saveAs(`${say('transfer.file-name-history')}.csv`, () => {
          // The dialog may have been open for any length of time.
          followTimeZone();
          return queries.ask((worker) =>
            worker.historyCsv(file, select(filter, Date.now()), order, form),
          );
        }),
      clearHistory: done(async () => {
        await (clearing ??= clear().finally(() => (clearing = undefined)));
        tell('historyChanged', null);
      }),
    },

    async close() {
      clearTimeout(warmUp);
      // A clearing is let finish: the player has been told that it cannot be undone.
      await Promise.allSettled([clearing, saver.close()]);
      await queries.stop();
    },
  };
}
