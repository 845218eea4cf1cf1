import type { endingOperations } from '../../contract/ending';
import { accuracyOf, hasLuck, luckOf } from '../../core/analysis/grading';
import { stepsOf } from '../../core/coach/steps';
import { knownFleet, sideAtKeyboard, type Game } from '../../core/game/game';
import { firedBy, otherSide, PLAYER } from '../../core/game/sides';
import { ok, refuse, type Refusal } from '../../core/result';
import { rulesOfSea } from '../../core/rules/rules';
import { emit, voidHandler, type Feature } from '../ipc/handlers';
import type { Reviewer } from '../review/reviewer';
import { usualFigures } from '../store/history/earlier-games';
import { huntsKnownIn } from '../store/history/hunts-known';
import { rankableGames, rankStanding } from '../store/history/progress';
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
  let closed = false;

  const countsForRank = (id: string): boolean =>
    rankableGames(database).some((game) => game.id === id);

  const ofFinished =
    <Reply>(answer: (game: Game) => Reply) =>
    ({ id }: { id: string }): Reply | Refusal => {
      const game = games.loadFinished(id);
      return game.ok ? answer(game.value) : game;
    };

  return {
    handlers: {
      usualFigures: ofFinished(({ setup }) => ok(usualFigures(stores, setup.id, setup.rules))),

      skillAndLuck: ofFinished(async (game) => {
        const { id } = game.setup;
        // It may earn a promotion, so its review goes on after the player has left.
        const signal = countsForRank(id) ? undefined : shown.signal;
        const reviewed = await reviewer.review(id, signal).finally(onReviewed);
        if (!reviewed.ok) return reviewed;
        const own = reviewed.value.steps.filter(({ by }) => by === sideAtKeyboard(game));
        return ok({
          accuracy: accuracyOf(own),
          luck: hasLuck(game.setup.rules, own) ? luckOf(own) : null,
        });
      }),

      rankAfter: ofFinished(async ({ setup }) => {
        const counts = countsForRank(setup.id);
        // Quitting, or an import, can leave earlier games unreviewed.
        for (const { id, accuracy } of counts ? rankableGames(database) : [])
          if (accuracy === null && !closed) await reviewer.review(id);
        if (closed) return refuse('stale-request');
        onReviewed();
        // The player may by now be on a screen that shows the rank and the drills due.
        if (counts) emit('historyChanged', null);
        return ok({ ...rankStanding(database), counts });
      }),

      luckAgainstAdmiral: ofFinished((game) => {
        const { setup } = game;
        const hunts = huntsKnownIn(database, games, setup, settings.read());
        return processes.ask((admiral) =>
          admiral.luckAgainstAdmiral(setup.rules, hunts, firedBy(stepsOf(game), PLAYER)),
        );
      }),

      admiralsShots: ofFinished((game) => {
        const { rules } = game.setup;
        const hunted = knownFleet(game.setup, otherSide(sideAtKeyboard(game)));
        if (!hunted) return refuse('bad-request', { detail: 'sealed fleet' });
        const hunts = Math.floor(CELLS_SEARCHED / rules.size ** 2);
        return processes.ask((admiral) => admiral.admiralMean(rules, hunted, hunts));
      }),

      recognition: ofFinished((game) => {
        const { rules, habits } = game.setup;
        const fleet = knownFleet(game.setup, PLAYER);
        if (!fleet || habits.length === 0) return ok(null);
        return processes.ask((admiral) =>
          admiral.recognitionOf(rulesOfSea(rules, PLAYER), habits, fleet),
        );
      }),

      leaveEnding: voidHandler(() => {
        shown.abort();
        shown = new AbortController();
        return processes.stop();
      }),
    },
    close() {
      closed = true;
      return processes.stop();
    },
  };
}
