// Chromium's defaults suit a browser with heavy pages. docs/developers/benchmarks.md has what these save.
import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/** Keeps whatever the command line already gives for the switch. */
function extend(name: string, value: string, separator: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? value + separator + given : value);
}

/** Must run before the app is ready. */
export function reduceFootprint(): void {
  // The page keeps only a few megabytes alive, but V8 would let hundreds of garbage pile up.
  extend('js-flags', '--optimize-for-size', ' ');
  // That switch comes too late for this process and its threads.
  setFlagsFromString('--optimize-for-size');
  // The page fetches nothing from a network and plays no outside media: neither needs a process.
  extend('enable-features', 'NetworkServiceInProcess2', ',');
  extend('disable-features', 'AudioServiceOutOfProcess', ',');
}
