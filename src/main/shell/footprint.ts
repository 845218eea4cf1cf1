// Chromium's defaults suit a browser with heavy pages. docs/developers/benchmarks.md has what these save.
import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/**
 * On a small heap, a background compiler often waits for the page's thread to collect garbage.
 * That thread may itself be waiting for a font, which on Linux needs one of the same pool's threads.
 * The pool can be as small as three, so compilers that took them all would freeze the page for good.
 */
const TWO_COMPILER_THREADS = [
  '--no-concurrent-sparkplug',
  '--concurrent-maglev-max-threads=1',
  '--concurrent-turbofan-max-threads=1',
];

/** Keeps whatever the command line already gives for the switch. */
function extend(name: string, value: string, separator: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? value + separator + given : value);
}

/** Must run before the app is ready. */
export function reduceFootprint(): void {
  // The page keeps only a few megabytes alive, but V8 would let hundreds of garbage pile up.
  extend('js-flags', ['--optimize-for-size', ...TWO_COMPILER_THREADS].join(' '), ' ');
  // That switch comes too late for this process and its threads.
  setFlagsFromString('--optimize-for-size');
  // The page fetches nothing from a network and plays no outside media: neither needs a process.
  extend('enable-features', 'NetworkServiceInProcess2', ',');
  extend('disable-features', 'AudioServiceOutOfProcess', ',');
}
