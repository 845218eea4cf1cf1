import { connectToWrite, using } from '../connection';
import { GameStore } from '../games';

/** Deletes every finished game, through a connection of its own. */
export const clearHistory = (file: string): void =>
  using(connectToWrite(file), (database) => {
    new GameStore(database, () => undefined).deleteFinished();
    // Otherwise the main process would be left a log as long as the history to fold in.
    database.pragma('wal_checkpoint(TRUNCATE)');
  });
