import type { reviewOperations } from '../../contract/review';
import { COMPUTER } from '../../core/game/sides';
import { done, tell, type Feature } from '../ipc/serve';
import type { Stores } from '../store/stores';
import { Reviewer, type ReviewerParts } from './reviewer';

export function reviewFeature(
  { games, reviews, challenges, guard }: Stores,
  odds: ReviewerParts['odds'],
): Feature<keyof typeof reviewOperations> & { reviewer: Reviewer } {
  const reviewer = new Reviewer({
    games,
    reviews,
    odds,
    write: guard.write,
    onProgress: (progress) => tell('reviewProgress', progress),
    onCatchUp: (left) => tell('reviewsDue', left),
  });
  return {
    reviewer,
    handlers: {
      async review({ id }) {
        const review = await reviewer.review(id);
        if (!review.ok) return review;
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        // Even where the rules hide the survivors, the hits give the fleet away.
        const { rules, layouts } = game.value.setup;
        await guard.write(() => challenges.markSeen(rules, layouts[COMPUTER]));
        return review;
      },
      oddsBefore: ({ id, shot }) => reviewer.oddsBefore(id, shot),
      reviewRecentGames: done(() => reviewer.catchUp()),
    },
    close: () => reviewer.close(),
  };
}
