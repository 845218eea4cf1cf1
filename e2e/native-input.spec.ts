// The X server's own pointer and keyboard, under a window manager: nothing here is sent to the page.
import type { Locator } from '@playwright/test';
import { hasCommand } from '../scripts/lib/process.mjs';
import type { App } from './support/app.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/on-desktop.ts';

test.skip(!hasCommand('xdotool'), 'Needs xdotool.');

/** Launches the app, and undoes what shields other tests from the real pointer and focus. */
async function launchExposed(app: App): Promise<void> {
  await app.launch();
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setIgnoreMouseEvents(false),
  );
  const session = await app.page.context().newCDPSession(app.page);
  for (const enabled of [true, false])
    await session.send('Emulation.setFocusEmulationEnabled', { enabled });
}

/** The command that takes the pointer to the middle of `part`. */
async function moveTo(app: App, part: Locator): Promise<string> {
  const { x, y, width, height } = await part.boundingBox();
  const page = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.fromId(1).getContentBounds(),
  );
  return `mousemove ${Math.round(page.x + x + width / 2)} ${Math.round(page.y + y + height / 2)}`;
}

test('a held accelerator acts once, and the wheel and the number pad zoom', async ({
  app,
  player,
  desktop,
}) => {
  await launchExposed(app);
  const heard = await app.page.evaluateHandle(() => {
    const heard = { commands: 0, repeats: 0 };
    window.battleship.on('command', () => heard.commands++);
    // The page's guard hides a repeat from later listeners, but must first cancel it.
    const { preventDefault } = Event.prototype;
    KeyboardEvent.prototype.preventDefault = function (this: KeyboardEvent) {
      if (this.repeat) heard.repeats++;
      preventDefault.call(this);
    };
    return heard;
  });
  desktop.hands('keydown ctrl+t');
  await expect.poll(async () => (await heard.jsonValue()).repeats).toBeGreaterThan(5);
  desktop.hands('keyup t keyup ctrl key F1');
  await expect(player.heading('How to play')).toBeFocused();
  expect((await heard.jsonValue()).commands).toBe(2);

  desktop.hands(await moveTo(app, player.heading('How to play')));
  const level = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).webContents.zoomLevel);
  for (const [hands, expected] of [
    ['key ctrl+KP_Add', 0.5],
    ['keydown ctrl click 4 keyup ctrl', 1],
    ['key ctrl+KP_Subtract', 0.5],
    ['keydown ctrl click 5 keyup ctrl', 0],
  ] as const) {
    desktop.hands(hands);
    await expect.poll(level, hands).toBeCloseTo(expected);
  }
});

test('a click that focuses the window fires no shot, and a right-click pastes', async ({
  app,
  player,
  desktop,
}) => {
  const hasFocus = () => app.page.evaluate(() => document.hasFocus());
  await launchExposed(app);
  await player.newGame({ rules: 'Classic', first: 'You' });
  await app.electron.evaluate(({ BaseWindow }) => {
    new BaseWindow({ x: 0, y: 0, width: 150, height: 100 }).focus();
  });
  await expect.poll(hasFocus).toBe(false);
  desktop.hands(`${await moveTo(app, player.enemyBoard.cell('E5'))} click 1`);
  await expect.poll(hasFocus).toBe(true);
  desktop.hands(`${await moveTo(app, player.enemyBoard.cell('G7'))} click 1`);
  await player.awaitShot('G7');
  expect((await app.database.latestGame()).player.shots).toEqual(['G7']);

  const menu = await app.electron.evaluateHandle(async ({ clipboard, Menu }) => {
    await clipboard.writeText('B2');
    const shown: string[] = [];
    const { popup } = Menu.prototype;
    Menu.prototype.popup = function (this: Electron.Menu, options) {
      shown.push(...this.items.flatMap(({ label, enabled }) => (label && enabled ? label : [])));
      popup.call(this, options);
    };
    return shown;
  });
  desktop.hands(`${await moveTo(app, player.target)} click 3`);
  await expect.poll(() => menu.jsonValue()).toContain('Paste');
  desktop.hands('key Down Return');
  await expect(player.target).toHaveValue('B2');
});
