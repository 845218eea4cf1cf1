// The thread that reads the history, which at its longest would hold up the main one.
import { GameStore } from '../store/games';
import { storedOccasions } from '../store/history/occasions';
import { habitToMend, mistakesIn } from '../store/history/progress';
import { historyPage } from '../store/history/rows';
import type { Selection } from '../store/history/selection';
import { summarise } from '../store/history/summary';
import { onSnapshot } from '../store/connection';
import { exposeApi } from '../workers/expose';
import { historyCsv } from '../store/history/csv';

const api = {
  summarise: onSnapshot((database, selection: Selection) =>
    summarise(database, new GameStore(database), selection),
  ),
  mistakes: onSnapshot((database, selection: Selection) =>
    mistakesIn(database, new GameStore(database), selection),
  ),
  habitToMend: onSnapshot((database) => habitToMend(database, new GameStore(database))),
  occasions: onSnapshot(storedOccasions),
  historyPage: onSnapshot(historyPage),
  historyCsv: onSnapshot(historyCsv),
};
export type QueryWorker = typeof api;

exposeApi(api);
