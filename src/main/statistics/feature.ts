import type { Remote } from 'comlink';
import type { historyOperations, Order } from '../../contract/history';
import { ok } from '../../core/result';
import { currentLocale } from '../../locales/locale';
import { builtInNames, translate } from '../../locales/translate';
import { FileSaver } from '../files/save-as';
import { voidHandler, emit, type Feature } from '../ipc/handlers';
import { followTimeZone, timeZoneName } from '../system/time-zone';
import type { Sorting } from '../store/history/order';
import { select } from '../store/history/selection';
import type { Stores } from '../store/stores';
import { OnDemandWorker } from '../workers/on-demand-worker';
import { inThread } from '../workers/running-worker';
import { Eraser } from './eraser';
import type { QueryWorker } from './query-worker';
import spawnQueries from './query-worker?nodeWorker';

/** Long enough to span a pause between two filters. After it, no battle pays for the thread. */
const IDLE_MS = 15_000;

/** Adds the translated names, since the thread that sorts has no catalogue. */
const asShown = (order: Order): Sorting => ({
  ...order,
  naming: {
    locale: currentLocale(),
    rules: builtInNames('rules'),
    players: builtInNames('player'),
  },
});

export function statisticsFeature(
  { database, games, guard, settings }: Stores,
  onDeleted: (id: string) => Promise<void>,
): Feature<keyof typeof historyOperations> {
  const file = database.name;
  const saver = new FileSaver({ guard, settings });
  const queries = new OnDemandWorker<QueryWorker>(() => inThread(spawnQueries({})), {
    idleMs: IDLE_MS,
    uninterruptible: true,
  });
  const eraser = new Eraser({ database, games, guard });
  let timeZone: string | undefined;

  function ask<T>(question: (worker: Remote<QueryWorker>) => Promise<T>): Promise<T> {
    // A thread keeps the time zone that it started in.
    const current = timeZoneName();
    if (current !== timeZone) void queries.stopWhenAnswered();
    timeZone = current;
    return queries.call(question);
  }

  return {
    handlers: {
      deleteGame: voidHandler(async ({ id }) => {
        await eraser.deleteGame(id);
        await onDeleted(id);
        emit('historyChanged', null);
      }),
      statistics: async (filter) =>
        ok(await ask((worker) => worker.summarise(file, select(filter, Date.now())))),
      mistakes: async (filter) =>
        ok(await ask((worker) => worker.mistakes(file, select(filter, Date.now())))),
      habitToMend: async () => ok(await ask((worker) => worker.habitToMend(file))),
      occasions: async ({ id }) => ok(await ask((worker) => worker.occasions(file, id))),
      history: async ({ filter, order, page, holding }) =>
        ok(
          await ask((worker) =>
            worker.historyPage(file, select(filter, Date.now()), asShown(order), page, holding),
          ),
        ),
      exportHistory: ({ filter, order, form }) =>
        saver.saveAs(`${translate('transfer.file-name-history')}.csv`, () => {
          // The dialog may have been open for any length of time.
          followTimeZone();
          return ask((worker) =>
            worker.historyCsv(file, select(filter, Date.now()), asShown(order), form),
          );
        }),
      clearHistory: async () =>
        ok(await eraser.clearHistory().finally(() => emit('historyChanged', null))),
    },

    async close() {
      await Promise.allSettled([eraser.close(), saver.close()]);
      await queries.stopWhenAnswered();
    },
  };
}
