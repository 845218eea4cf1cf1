import type { endingOperations } from '../../contract/ending';
import type { Review } from '../../contract/review';
import { accuracyOf, luckOf } from '../../core/analysis/grading';
import { sideAtKeyboard } from '../../core/game/game';
import { ok, refuse, type Result } from '../../core/result';
import { done, type Feature } from '../ipc/serve';
import { earlierGames } from '../store/earlier-games';
import type { Stores } from '../store/stores';
import { inThread, RunningWorker } from '../workers/running-worker';
import type { AdmiralWorker } from './admiral-worker';
import spawnAdmiral from './admiral-worker?nodeWorker';

export function endingFeature(
  stores: Stores,
  review: (id: string) => Promise<Result<Review>>,
): Feature<keyof typeof endingOperations> {
  const { games } = stores;
  let admiral: RunningWorker<AdmiralWorker> | undefined;
  const close = async (): Promise<void> => admiral?.stop();

  return {
    handlers: {
      earlierGames({ id }) {
        const game = games.loadFinished(id);
        return game.ok ? ok(earlierGames(stores, id, game.value.setup.rules)) : game;
      },

      async skillAndLuck({ id }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        const reviewed = await review(id);
        if (!reviewed.ok) return reviewed;
        const own = reviewed.value.shots.filter(({ by }) => by === sideAtKeyboard(game.value));
        return ok({ accuracy: accuracyOf(own), luck: own.length > 0 ? luckOf(own) : null });
      },

      async admiralsPart({ id }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        void close();
        const worker = (admiral = new RunningWorker<AdmiralWorker>(inThread(spawnAdmiral({}))));
        try {
          const side = sideAtKeyboard(game.value);
          return ok(await worker.call((api) => api.admiralsPart(game.value.setup, side)));
        } catch (error) {
          if (worker.stopped) return refuse('stale-request');
          throw error;
        } finally {
          await worker.stop();
        }
      },

      leaveEnding: done(close),
    },
    close,
  };
}
