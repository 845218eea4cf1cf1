// The app's one audio context. Importing this module opens it.
import type { Cue, Sound } from '../audio/sounds';
import { Synthesizer } from '../audio/synthesizer';
import { random } from './random';

const context = new AudioContext();
const synthesizer = new Synthesizer(context, random);
let sounding = 0;
let switching = Promise.resolve();

/**
 * A running context keeps the processor busy even in silence. Each change waits for the last,
 * because a context that is suspended while it is still resuming never sounds again.
 */
function runOnlyWhileSounding(): void {
  const change = (): Promise<void> => (sounding > 0 ? context.resume() : context.suspend());
  switching = switching.then(change, change);
}

/** For a click's handler. Safari lets a context run only once it has been started from one. */
export function unlock(): void {
  if (context.state !== 'running') void context.resume().then(runOnlyWhileSounding);
}

/** `volume` runs from 0 to 1. */
export function play(sound: Sound, cue: Cue, volume: number): void {
  const onend = (): void => {
    if (--sounding === 0) runOnlyWhileSounding();
  };
  if (sounding++ === 0) runOnlyWhileSounding();
  synthesizer.volume = volume;
  if (cue.signal?.aborted) onend();
  else synthesizer.play(sound, cue, onend);
}
