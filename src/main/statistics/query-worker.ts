// The thread that reads the history, which at its longest would hold up the main one.
import Sqlite, { type Database } from 'better-sqlite3';
import { using } from '../store/connection';
import { GameStore } from '../store/games';
import { historyPage } from '../store/history/rows';
import type { Selection } from '../store/history/selection';
import { summarise } from '../store/history/summary';
import { serve } from '../workers/serve';
import { historyCsv } from './csv';

/** Each question sees one state of the file, and holds it open only until it is answered. */
const reading =
  <Question extends unknown[], Answer>(
    query: (database: Database, ...question: Question) => Answer,
  ) =>
  (file: string, ...question: Question): Answer =>
    using(new Sqlite(file, { readonly: true }), (database) =>
      database.transaction(() => query(database, ...question))(),
    );

const api = {
  /** The first connection loads SQLite. */
  warmUp: (): void => void new Sqlite(':memory:').close(),
  summarise: reading((database, selection: Selection) =>
    // A damaged game is passed over here, and logged when the player opens it.
    summarise(database, new GameStore(database, () => undefined), selection),
  ),
  historyPage: reading(historyPage),
  historyCsv: reading(historyCsv),
};
export type QueryWorker = typeof api;

serve(api);
