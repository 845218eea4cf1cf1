// What a person does to the window itself, outside the page.
import { expect } from '@playwright/test';
import type { Rectangle } from 'electron';
import type { App } from './app.ts';

/** Longer than the app waits before it takes a window's place as settled. */
const SETTLED_MS = 400;

export const bounds = (app: App): Promise<Rectangle> =>
  app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    if (!window) throw new Error('The app has no window.');
    return window.getBounds();
  });

export const workArea = (app: App): Promise<Rectangle> =>
  app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);

/** Wayland lets no window know or choose its position. */
export const hasPositions = (app: App): Promise<boolean> =>
  app.electron.evaluate(
    ({ app }) => app.commandLine.getSwitchValue('ozone-platform') !== 'wayland',
  );

/** Restores the window if it is maximised, as a first one is on a small screen, and moves it. */
export async function moveWindow(app: App, to: Partial<Rectangle>): Promise<void> {
  // Restoring takes a try of its own: Wayland ends an app that sizes a maximised window.
  await expect(async () => {
    await app.electron.evaluate(({ BrowserWindow }, place) => {
      const [window] = BrowserWindow.getAllWindows();
      if (window?.isMaximized()) window.unmaximize();
      else window?.setBounds(place);
    }, to);
    await app.page.waitForTimeout(SETTLED_MS);
    expect(await bounds(app)).toMatchObject(to);
  }).toPass({ timeout: 30_000 });
}

export async function zoom(app: App, factor: number): Promise<void> {
  const ratio = (): Promise<number> => app.page.evaluate(() => devicePixelRatio);
  const before = await ratio();
  await app.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]?.webContents.setZoomFactor(to),
    factor,
  );
  await expect.poll(ratio).toBeCloseTo(before * factor);
}

/** Chooses an item of the native menu by its label, in English or the pseudo-language. */
export function chooseFromMenu(app: App, label: string): Promise<void> {
  return app.electron.evaluate(({ BrowserWindow, Menu }, wanted) => {
    const [window] = BrowserWindow.getAllWindows();
    const item = Menu.getApplicationMenu()
      ?.items.flatMap(({ submenu }) => submenu?.items ?? [])
      .find((candidate) => candidate.label.replaceAll('\u00ad', '') === wanted);
    if (!item) throw new Error(`The menu has no item called ${wanted}.`);
    item.click(undefined, window, window?.webContents);
  }, label);
}
