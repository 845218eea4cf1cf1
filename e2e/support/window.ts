// What a person does to the window itself, outside the page.
import { expect } from '@playwright/test';
import type { Rectangle } from 'electron';
import type { App } from './app.ts';

export const bounds = (app: App): Promise<Rectangle> =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

export async function moveWindow(app: App, to: Partial<Rectangle>): Promise<void> {
  await app.electron.evaluate(
    ({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0].setBounds(place),
    to,
  );
  await expect.poll(() => bounds(app)).toMatchObject(to);
}

export async function zoom(app: App, factor: number): Promise<void> {
  const ratio = (): Promise<number> => app.page.evaluate(() => devicePixelRatio);
  const before = await ratio();
  await app.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(to),
    factor,
  );
  await expect.poll(ratio).toBeCloseTo(before * factor);
}

/** Chooses an item of the native menu by its label. */
export function chooseFromMenu(app: App, label: string): Promise<void> {
  return app.electron.evaluate(({ BrowserWindow, Menu }, wanted) => {
    const [window] = BrowserWindow.getAllWindows();
    const item = Menu.getApplicationMenu()
      ?.items.flatMap(({ submenu }) => submenu?.items ?? [])
      .find((candidate) => candidate.label === wanted);
    if (!item) throw new Error(`The menu has no item called ${wanted}.`);
    item.click(undefined, window, window.webContents);
  }, label);
}
