// The process that clears the history, which takes seconds when it is long.
import { connectToWrite, using } from '../store/connection';
import { GameStore } from '../store/games';
import { serve } from '../workers/serve';

const api = {
  clear: (file: string): void =>
    using(connectToWrite(file), (database) => {
      new GameStore(database, () => undefined).deleteFinished();
      // Otherwise the main process would be left a log as long as the history to fold in.
      database.pragma('wal_checkpoint(TRUNCATE)');
    }),
};
export type ClearingWorker = typeof api;

serve(api);
