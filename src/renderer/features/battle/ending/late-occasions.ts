import { sentences } from '../../../../locales/format';
import { playSound } from '../../../app/sound';
import { toast } from '../../../ui/notice.svelte';
import { occasionSentences } from '../../progress/occasion-text';
import { takeUncelebrated } from './celebrations';
import type { EndingStats } from './ending-stats.svelte';

/** For a finished game that has been left. What its card had no time for is told wherever the player is. */
export async function celebrateLate(stats: EndingStats): Promise<void> {
  await stats.load();
  const earned = takeUncelebrated(stats.occasions);
  if (earned.length === 0) return;
  playSound('promotion');
  toast.show(sentences(...earned.map(occasionSentences)));
}
