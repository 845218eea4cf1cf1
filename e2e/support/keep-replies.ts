import type { ElectronApplication } from '@playwright/test';

/**
 * Makes `evaluate` run every function as an async one. The inspector may run a function in the
 * middle of other work, and holds a plain reply so weakly that it can be collected before it is sent.
 */
export function keepReplies(electron: ElectronApplication): void {
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = ((action: () => unknown, argument: unknown) =>
    evaluate(
      async (modules, call) => {
        const run = globalThis.eval(`(${call.source})`) as (...given: unknown[]) => unknown;
        return await run(modules, call.argument);
      },
      { source: String(action), argument },
    )) as typeof evaluate;
}
