// The thread that reads the history, which at its longest would hold up the main one.
import { GameStore } from '../store/games';
import { historyPage } from '../store/history/rows';
import type { Selection } from '../store/history/selection';
import { onSnapshot } from '../store/history/snapshot';
import { summarise } from '../store/history/summary';
import { serve } from '../workers/serve';
import { historyCsv } from './csv';

const api = {
  summarise: onSnapshot((database, selection: Selection) =>
    // A damaged game is passed over here, and logged when the player opens it.
    summarise(database, new GameStore(database, () => undefined), selection),
  ),
  historyPage: onSnapshot(historyPage),
  historyCsv: onSnapshot(historyCsv),
};
export type QueryWorker = typeof api;

serve(api);
