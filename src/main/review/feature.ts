import type { reviewOperations } from '../../contract/review';
import type { forecastOf } from '../../core/coach/forecast';
import { knownFleet } from '../../core/game/game';
import { COMPUTER, firedBy, PLAYER } from '../../core/game/sides';
import { ok, type Result } from '../../core/result';
import { voidHandler, emit, type Feature } from '../ipc/handlers';
import type { Stores } from '../store/stores';
import { Reviewer, type ReviewerDeps } from './reviewer';

interface Analysis extends Pick<ReviewerDeps, 'odds' | 'judge' | 'judgeAttack' | 'pick'> {
  readonly forecast: (
    ...game: Parameters<typeof forecastOf>
  ) => Promise<ReturnType<typeof forecastOf>>;
}

export function reviewFeature(
  { games, reviews, mistakes, challenges, guard }: Stores,
  { forecast, ...analysis }: Analysis,
): Feature<keyof typeof reviewOperations> & { reviewer: Reviewer } {
  const reviewer = new Reviewer({
    games,
    reviews,
    mistakes,
    ...analysis,
    write: guard.write,
    onProgress: (progress) => emit('reviewProgress', progress),
    onCatchUp: (left) => emit('reviewsDue', left),
  });

  /** Even where the rules hide the survivors, the hits give the fleet away. */
  async function show<Shown>(id: string, shown: Result<Shown>): Promise<Result<Shown>> {
    if (!shown.ok) return shown;
    const game = games.loadToShow(id);
    if (!game.ok) return game;
    const { setup } = game.value;
    const fleet = knownFleet(setup, COMPUTER);
    if (fleet) await guard.write(() => challenges.markSeen(setup.rules, fleet));
    return shown;
  }

  return {
    reviewer,
    handlers: {
      recording: ({ id }) => show(id, reviewer.recording(id)),
      review: async ({ id }) => show(id, await reviewer.review(id)),
      async forecast({ id }) {
        const review = await reviewer.review(id);
        if (!review.ok) return review;
        const { view, steps } = review.value;
        return ok(await forecast(view, [firedBy(steps, PLAYER), firedBy(steps, COMPUTER)]));
      },
      oddsBefore: ({ id, step }) => reviewer.oddsBefore(id, step),
      judgeAttack: ({ id, step, attack }) => reviewer.retry(id, step, attack),
      reviewRecentGames: voidHandler(() => reviewer.catchUp()),
    },
    close: () => reviewer.close(),
  };
}
