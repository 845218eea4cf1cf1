// How far the player has come. It follows from the results of their tries, and is never stored.
import type { Stars } from './mission';
import { MISSIONS } from './missions';

/** After so many, the next mission opens without a star. */
const FAILURES_TO_PASS = 3;

export interface Try {
  readonly mission: string;
  readonly stars: Stars;
}

export interface Standing {
  readonly id: string;
  readonly open: boolean;
  /** Those of the best try. */
  readonly stars: Stars;
  readonly failures: number;
}

const NO_STARS: Stars = [false, false, false];

const countOf = (stars: Stars): number => stars.filter(Boolean).length;

/** One for each mission, in order. Deleting a try never closes a mission before one that was played. */
export function standingsOf(tries: readonly Try[]): Standing[] {
  const results = MISSIONS.map(({ id }) => {
    const own = tries.filter(({ mission }) => mission === id).map(({ stars }) => stars);
    const stars = own.reduce((best, it) => (countOf(it) > countOf(best) ? it : best), NO_STARS);
    return { id, stars, failures: own.filter(([met]) => !met).length };
  });
  const furthest = Math.max(
    ...results.map(({ stars: [met], failures }, index) => {
      // A guided battle can be skipped, which is to resign it.
      if (met || failures >= (MISSIONS[index]?.guided ? 1 : FAILURES_TO_PASS)) return index + 1;
      return failures > 0 ? index : 0;
    }),
  );
  return results.map((result, index) => ({ ...result, open: index <= furthest }));
}
