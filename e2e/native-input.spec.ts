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

test('the keys of a cell fire at it under any layout or input method, and keys act after a refusal', async ({
  app,
  player,
  desktop,
}) => {
  // X's codes for keys, named by their place on a US keyboard.
  const KEYS = { b: 56, d: 40, g: 42, i: 31, j: 44, v: 55, 1: 10, 5: 14, 0: 19 };
  const press = (keys: string) => desktop.hands(`key ${[...keys].map((it) => KEYS[it]).join(' ')}`);
  await launchExposed(app);
  await player.newGame({ rules: 'Classic', first: 'You' });
  for (const [layout, keys, cell] of [
    ['ru', 'd5', 'D5'],
    ['gr', 'j10', 'J10'],
    ['fr', 'b10', 'B10'],
    ['tr', 'i1', 'I1'],
    ['ru', 'g1', 'G1'],
  ]) {
    desktop.layout(layout);
    press(keys);
    await expect.poll(async () => (await player.target.inputValue()).toUpperCase()).toBe(cell);
    desktop.hands('key Return');
    await player.awaitShot(cell);
  }

  // As pinyin does, where a digit chooses among the characters on offer.
  const devtools = await app.page.context().newCDPSession(app.page);
  for (const code of ['KeyD', 'Digit6']) {
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Process', code });
    await devtools.send('Input.imeSetComposition', {
      text: 'd',
      selectionStart: 1,
      selectionEnd: 1,
    });
  }
  await devtools.send('Input.insertText', { text: '第' });
  await expect(player.target).toHaveValue('D6');
  desktop.hands('key Return');
  await player.awaitShot('D6');

  press('d5');
  desktop.hands('key Return');
  await expect(player.alert).toContainText('already fired at D5');
  press('v');
  await expect
    .poll(() => player.ownBoard.labels())
    .not.toContainEqual(expect.stringMatching(/Carrier/));
  await expect(player.target).toHaveValue('D5');
  desktop.hands('key Left');
  await expect(player.enemyBoard.grid.locator(':focus')).toHaveCount(1);
});
