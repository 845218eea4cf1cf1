import type { historyOperations } from '../../contract/history';
import { ok } from '../engine/result';
import { done, tell, type Feature } from '../ipc';
import { saveAs } from '../save-as';
import type { Session } from '../session';
import type { Stores } from '../store/stores';
import { select } from './filter';
import { historyCsv, historyPage } from './history';
import { summarise } from './summary';

export function historyFeature(
  { database, games, guard, settings }: Stores,
  session: Session,
): Feature<keyof typeof historyOperations> {
  return {
    handlers: {
      unfinishedGames: ({ limit }) => ok(session.unfinished(limit)),
      deleteGame: done(async ({ id }) => {
        await guard.write(() => games.delete(id));
        tell('historyChanged', null);
      }),
      statistics: (filter) => ok(summarise(database, games, select(filter, Date.now()))),
      history: ({ filter, order, page }) =>
        ok(historyPage(database, select(filter, Date.now()), order, page)),
      exportHistory: ({ filter, order }) =>
        saveAs({ guard, settings }, 'Battleship history.csv', () =>
          Promise.resolve(historyCsv(database, select(filter, Date.now()), order)),
        ),
      clearHistory: done(async () => {
        await guard.write(() => games.deleteFinished());
        tell('historyChanged', null);
      }),
    },
  };
}
