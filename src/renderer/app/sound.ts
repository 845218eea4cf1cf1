import type { Cue, Sound } from '../audio/sounds';
import { attention } from '../ui/attention.svelte';
import { preferences } from './preferences';
import { random } from './random';

export type { Cue, Sound };

export function playSound(sound: Sound, cue: Cue = {}): void {
  const { volume, muted } = preferences();
  if (muted || volume === 0) return;
  void import('./speaker').then(({ play }) => play(sound, cue, volume / 100));
}

/** For an `$effect`. Waves break on each side in turn, for as long as the player is attending. */
export function playSurf(): (() => void) | undefined {
  if (!preferences().surf || !attention.awake) return undefined;
  const stopped = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  function breakWave(side: 'left' | 'right'): void {
    playSound('wave', { side, signal: stopped.signal });
    timer = setTimeout(breakWave, 2600 + random.below(1600), side === 'left' ? 'right' : 'left');
  }
  breakWave('left');
  return () => {
    clearTimeout(timer);
    stopped.abort();
  };
}
