import type { endingOperations } from '../../contract/ending';
import { accuracyOf, luckOf } from '../../core/analysis/grading';
import { sideAtKeyboard } from '../../core/game/game';
import { ok, refuse } from '../../core/result';
import { done, type Feature } from '../ipc/serve';
import type { Reviewer } from '../review/reviewer';
import { earlierGames } from '../store/earlier-games';
import type { Stores } from '../store/stores';
import { inThread, RunningWorker } from '../workers/running-worker';
import type { AdmiralWorker } from './admiral-worker';
import spawnAdmiral from './admiral-worker?nodeWorker';

export function endingFeature(
  stores: Stores,
  reviewer: Reviewer,
  onReviewed: () => void,
): Feature<keyof typeof endingOperations> {
  const { games } = stores;
  let admiral: RunningWorker<AdmiralWorker> | undefined;

  async function close(): Promise<void> {
    const worker = admiral;
    admiral = undefined;
    await worker?.stop();
  }

  return {
    handlers: {
      earlierGames({ id }) {
        const game = games.loadFinished(id);
        return game.ok ? ok(earlierGames(stores, id, game.value.setup.rules)) : game;
      },

      async skillAndLuck({ id }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        const reviewed = await reviewer.review(id).finally(onReviewed);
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
          return ok(await worker.finish((api) => api.admiralsPart(game.value.setup, side)));
        } catch (error) {
          if (worker !== admiral) return refuse('stale-request');
          throw error;
        }
      },

      leaveEnding: done(({ id }) => {
        reviewer.abandon(id);
        return close();
      }),
    },
    close,
  };
}
