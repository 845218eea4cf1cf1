// The thread that reads the history, which at its longest would hold up the main one.
import { GameStore } from '../store/games';
import { mistakesIn, rankSummaryIn } from '../store/history/progress';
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
  rankSummary: onSnapshot((database) => rankSummaryIn(database, new GameStore(database))),
  historyPage: onSnapshot(historyPage),
  historyCsv: onSnapshot(historyCsv),
};
export type QueryWorker = typeof api;

exposeApi(api);
