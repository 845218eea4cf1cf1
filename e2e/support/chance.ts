import type { App } from './app.ts';

/**
 * From here on, the main process draws the same seeds in every run, and so the same enemy fleets,
 * shots and drills. For checks of layout, whose texts would otherwise differ from run to run.
 */
export function fixSeeds(app: App): Promise<void> {
  return app.electron.evaluate(() => {
    let drawn = 0;
    const randomInt = (limit: number): number => ++drawn % limit;
    Object.assign(process.getBuiltinModule('node:crypto'), { randomInt });
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  });
}
