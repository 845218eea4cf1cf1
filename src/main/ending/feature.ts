import type { endingOperations } from '../../contract/ending';
import { accuracyOf, luckOf } from '../../core/analysis/grading';
import { lessonOf } from '../../core/coach/lesson';
import { knownFleet, sideAtKeyboard } from '../../core/game/game';
import { firedBy, otherSide, PLAYER } from '../../core/game/sides';
import { ok, refuse } from '../../core/result';
import { voidHandler, type Feature } from '../ipc/handlers';
import type { Reviewer } from '../review/reviewer';
import { earlierGames } from '../store/history/earlier-games';
import { huntsKnownIn } from '../store/history/opponent-memory';
import type { Stores } from '../store/stores';
import { AdmiralProcesses } from './admiral-processes';

/** Admiral hunts until it has searched this many cells: five times on a 10×10 board. */
const CELLS_SEARCHED = 500;

export function endingFeature(
  stores: Stores,
  reviewer: Reviewer,
  onReviewed: () => void,
): Feature<keyof typeof endingOperations> {
  const { database, games, settings } = stores;
  const processes = new AdmiralProcesses();
  let shown = new AbortController();

  return {
    handlers: {
      earlierGames({ id }) {
        const game = games.loadFinished(id);
        return game.ok ? ok(earlierGames(stores, id, game.value.setup.rules)) : game;
      },

      async skillAndLuck({ id }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        const reviewed = await reviewer.review(id, shown.signal).finally(onReviewed);
        if (!reviewed.ok) return reviewed;
        const own = reviewed.value.shots.filter(({ by }) => by === sideAtKeyboard(game.value));
        return ok({
          accuracy: accuracyOf(own),
          luck: own.length > 0 ? luckOf(own) : null,
          hasLesson: lessonOf(game.value.setup.rules, own).code === 'mistake',
        });
      },

      luckAgainstAdmiral({ id }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        const { setup, shots } = game.value;
        const hunts = huntsKnownIn(database, games, setup, settings.read());
        return processes.ask((admiral) =>
          admiral.luckAgainstAdmiral(setup.rules, hunts, firedBy(shots, PLAYER)),
        );
      },

      admiralsShots({ id }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        const { rules } = game.value.setup;
        const hunted = knownFleet(game.value.setup, otherSide(sideAtKeyboard(game.value)));
        if (!hunted) return refuse('bad-request', { detail: 'sealed fleet' });
        const hunts = Math.floor(CELLS_SEARCHED / rules.size ** 2);
        return processes.ask((admiral) => admiral.admiralMean(rules, hunted, hunts));
      },

      recognition({ id }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        const { rules, habits } = game.value.setup;
        const fleet = knownFleet(game.value.setup, PLAYER);
        if (!fleet || habits.length === 0) return ok(null);
        return processes.ask((admiral) => admiral.recognitionOf(rules, habits, fleet));
      },

      leaveEnding: voidHandler(() => {
        shown.abort();
        shown = new AbortController();
        return processes.stop();
      }),
    },
    close: () => processes.stop(),
  };
}
