import { done, tell, type Feature } from './ipc';
import { Reviewer, type ReviewerParts } from './reviewer';
import type { Stores } from './store/stores';

export function reviewFeature(
  { games, reviews, guard }: Stores,
  odds: ReviewerParts['odds'],
): Feature<'review' | 'oddsBefore' | 'reviewRecentGames'> {
  const reviewer = new Reviewer({
    games,
    reviews,
    odds,
    write: guard.write,
    onProgress: (progress) => tell('reviewProgress', progress),
    onCatchUp: (left) => tell('reviewsDue', left),
  });
  return {
    handlers: {
      review: ({ id }) => reviewer.review(id),
      oddsBefore: ({ id, shot }) => reviewer.oddsBefore(id, shot),
      reviewRecentGames: done(() => reviewer.catchUp()),
    },
  };
}
