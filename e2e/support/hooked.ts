import { join } from 'node:path';
import { expect } from '@playwright/test';
import { App } from './app.ts';
import { test as base } from './fixtures.ts';
import { mayQuit } from './quitting.ts';

/** Arguments for `App.launch` that load the hook which the functions below rely on. */
export const HOOKED = ['--require', join(import.meta.dirname, 'desktop-hook.cjs')];

/** Here `app` is not launched yet, so that a test can first prepare its folder. */
export const test = base.extend({
  app: async ({ animated }, use) => {
    const app = await App.create({ animated });
    try {
      await use(app);
    } finally {
      await app.dispose();
    }
    expect(app.problems).toEqual([]);
  },
});

export interface NativeDialog {
  readonly message: string;
  readonly detail: string;
  readonly buttons: string[];
  readonly defaultId: number;
}

declare global {
  /** Set in the main process by desktop-hook.cjs. */
  var desktop: {
    readonly dialogs: (NativeDialog & { resolve(answer: { response: number }): void })[];
    readonly waits: Map<NodeJS.Timeout, () => void>;
  };
}

/** Waits for a native dialog, presses one of its buttons, and gives what it said. */
export async function answerDialog(app: App, button: string): Promise<NativeDialog> {
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.desktop.dialogs.length), { timeout: 60_000 })
    .toBe(1);
  const dialog = await app.electron.evaluate(() => {
    const [open] = globalThis.desktop.dialogs;
    if (!open) throw new Error('The dialog has gone.');
    const { message, detail, buttons, defaultId } = open;
    return { message, detail, buttons, defaultId };
  });
  expect(dialog.buttons, `${dialog.message} ${dialog.detail}`).toContain(button);
  await mayQuit(
    app.electron.evaluate((_, response) => {
      const open = globalThis.desktop.dialogs.shift();
      setImmediate(() => open?.resolve({ response }));
    }, dialog.buttons.indexOf(button)),
  );
  return dialog;
}

/** Ends the main process's long waits, as if their time had passed. */
export function skipWaits(app: App): Promise<void> {
  return app.electron.evaluate(() => {
    for (const [timer, callback] of [...globalThis.desktop.waits]) {
      clearTimeout(timer);
      callback();
    }
  });
}

/**
 * A small file is repaired sooner than a page loads. This holds back the next repair's last word,
 * and repeats its progress, until the function that it gives is called.
 */
export async function holdRepair(app: App): Promise<() => Promise<void>> {
  const hold = await app.electron.evaluateHandle(({ utilityProcess }) => {
    const released = Promise.withResolvers<undefined>();
    const { fork } = utilityProcess;
    utilityProcess.fork = (...args) => {
      const child = fork(...args);
      if (args[2]?.serviceName !== 'Battleship repair') return child;
      const emit = child.emit.bind(child);
      child.emit = (event, ...values) => {
        if (event !== 'message') return emit(event, ...values);
        const pass = () => emit(event, ...values);
        if (values[0].progress) {
          const repeating = setInterval(pass, 50);
          void released.promise.then(() => clearInterval(repeating));
        } else void released.promise.then(pass);
        return true;
      };
      return child;
    };
    return released;
  });
  return () => hold.evaluate(({ resolve }) => resolve(undefined));
}
