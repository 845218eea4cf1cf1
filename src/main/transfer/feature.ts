import type { transferOperations } from '../../contract/transfer';
import { done, type Feature } from '../ipc';
import type { Stores } from '../store/stores';
import { Transfers } from './transfers';

export function transferFeature(stores: Stores): Feature<keyof typeof transferOperations> {
  const transfers = new Transfers(stores.database.name, stores.games);
  return {
    handlers: {
      exportGames: ({ id }) => transfers.export(id),
      importGames: () => transfers.import(),
      importDropped: ({ path }) => transfers.import(path),
      stopTransfer: done(() => transfers.runner.stop()),
    },
  };
}
