// Celebrates each occasion once, and only for a game that was played in this window.
import type { Occasion } from '../../../../core/coach/occasions';
import type { View } from '../../../../core/game/view';

type Kind = Occasion['kind'];

const due = new Map<string, Set<Kind>>();

/** Call it with each game that is opened. A hunt after a loss can earn only a par. */
export function expectOccasions({ id, outcome, hunt }: View): void {
  if (outcome || due.has(id)) return;
  due.set(id, new Set<Kind>(hunt ? ['par'] : ['first-win', 'rank', 'streak', 'par', 'best']));
}

/** Those of `occasions` that have yet to be celebrated. They count as celebrated from now on. */
export const takeUncelebrated = (occasions: readonly Occasion[]): Occasion[] =>
  occasions.filter(({ id, kind }) => due.get(id)?.delete(kind));
