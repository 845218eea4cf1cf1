import type { App } from '../../e2e/support/app.ts';

/** The longest that each could not run a timer, in milliseconds. */
export interface Freezes {
  readonly page: number;
  readonly main: number;
}

/** Runs in the app, so it can use nothing from this file. */
function startMeter(): { stop(): number } {
  let [last, longest] = [performance.now(), 0];
  const tick = (): void => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  const timer = setInterval(tick, 4);
  return {
    stop() {
      clearInterval(timer);
      tick();
      return longest;
    },
  };
}

export async function longestFreeze(app: App, action: () => Promise<void>): Promise<Freezes> {
  const [inPage, inMain] = await Promise.all([
    app.page.evaluateHandle(startMeter),
    app.electron.evaluateHandle(startMeter),
  ]);
  await action();
  const [page, main] = await Promise.all([
    inPage.evaluate((meter) => meter.stop()),
    inMain.evaluate((meter) => meter.stop()),
  ]);
  return { page, main };
}
