// How far the player has come. The title reads this too, so it loads nothing else of the Voyage.
import type { MissionProgress } from '../../../contract/voyage';
import { translate } from '../../../locales/translate';

type Progress = readonly MissionProgress[];

const starCount = (progress: Progress): { stars: number; most: number } => {
  const all = progress.flatMap(({ stars }) => stars);
  return { stars: all.filter(Boolean).length, most: all.length };
};

export const starsText = (progress: Progress): string =>
  translate('voyage.stars', starCount(progress));

/** The index of the furthest mission that is open, where the player's ship lies. */
export const berthOf = (progress: Progress): number => progress.findLastIndex(({ open }) => open);

export const isUntried = (progress: Progress): boolean =>
  progress.every(({ stars, failures, unfinished }) => !stars[0] && failures === 0 && !unfinished);
