import { settings } from './settings.svelte';
import type { Sound } from './synthesizer';

export type { Sound };

export function playSound(sound: Sound): void {
  const { volume, muted } = settings.current;
  if (muted || volume === 0) return;
  void import('./synthesizer').then(({ synthesize }) => synthesize(sound, volume / 100));
}
