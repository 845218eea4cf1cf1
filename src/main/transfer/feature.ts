import type { transferOperations } from '../../contract/transfer';
import { voidHandler, type Feature } from '../ipc/handlers';
import type { Stores } from '../store/stores';
import { Transfers } from './transfers';

export function transferFeature(stores: Stores): Feature<keyof typeof transferOperations> {
  const transfers = new Transfers(stores);
  return {
    handlers: {
      exportGames: ({ id }) => transfers.export(id),
      chooseImport: () => transfers.choose(),
      chooseDropped: ({ path }) => transfers.choose(path),
      importGames: ({ someoneElses }) => transfers.import(someoneElses),
      stopTransfer: voidHandler(() => transfers.cancel()),
    },
    close: () => transfers.close(),
  };
}
