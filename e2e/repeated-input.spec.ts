import type { Locator } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';

test('a double click or a held Enter acts once, and not on the screens that follow', async ({
  app,
  player,
}) => {
  await player.press('New game');
  await test.step('the second click of a double click chooses nothing on the next screen', async () => {
    const { mouse } = app.page;
    await player.radio('Salvo').hover();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await expect(player.radio('Quick')).toBeChecked();

    await player.radio('Salvo').dblclick();
    await expect(player.radio('Salvo')).toBeChecked();
  });

  const { keyboard } = app.page;
  await player.chooseHandovers();
  await player.press('Place fleet');
  await player.button('I am ready').focus();
  await keyboard.down('Enter');
  await expect(player.position).toBeFocused();
  for (let repeats = 0; repeats < 5; repeats++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  await expect(player.position).toBeFocused();

  await keyboard.press('Enter');
  await expect(player.button('Fleet ready')).toBeFocused();
  await keyboard.press('Enter');
  await expect(player.button('I am ready')).toBeVisible();
});

test('a second click does nothing to a new board or a row that a dialog covered', async ({
  app,
  player,
}) => {
  const { mouse } = app.page;
  const clickAgain = async (part: Locator): Promise<void> => {
    await part.hover();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  };
  await player.chooseGame({ rules: 'Classic' });
  const fleet = await player.ownBoard.marks();
  await clickAgain(player.ownBoard.cell(Object.keys(fleet)[0]));
  await clickAgain(player.button('Start battle'));
  await expect(app.page.getByRole('button', { pressed: true })).toHaveCount(0);
  expect(await player.ownBoard.marks()).toEqual(fleet);

  await player.startBattle();
  await clickAgain(player.enemyBoard.cell('E5'));
  await expect(player.target).toBeFocused();
  await player.resign();
  expect((await app.database.latestGame()).player.shots).toEqual([]);

  await player.press('Menu', 'Statistics', 'Delete', 'Cancel');
  const history = app.page.getByRole('table', { name: 'Game history' });
  for (const cell of await history.getByRole('cell').all()) await clickAgain(cell);
  await player.press('Clear history');
  await expect(player.heading('Clear the whole history?')).toBeVisible();
});

test('a held key acts once, unless it moves or types, in any layout', async ({ app, player }) => {
  const { page } = app;
  const hold = async (key: string, repeats = 3): Promise<void> => {
    for (let down = 0; down <= repeats; down++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  const session = await page.context().newCDPSession(page);
  const russian = async (key: string, code: string): Promise<void> => {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
  };
  await player.chooseGame({ rules: 'Classic' });
  await player.press('Clear');
  await player.place('A1 h', 'F1 h', 'G1 h', 'H1 h', 'I1 h');
  await player.ownBoard.cell('A1').hover();
  await russian('к', 'KeyR');
  await expect(player.ownBoard.cell('E1')).toHaveAccessibleName(/Aircraft Carrier/);

  await player.startBattle();
  await player.enemyBoard.cell('A1').hover();
  await hold('p');
  await expect(player.target).toHaveValue('');
  await hold('1');
  await expect(player.target).toHaveValue('1111');
  await hold('Backspace');
  await expect(player.target).toHaveValue('');
  await page.keyboard.press('ArrowDown');
  await hold('ArrowRight');
  await russian('з', 'KeyP');
  const pencilled = 'unknown, pencilled';
  await expect.poll(() => player.enemyBoard.marks()).toEqual({ A1: pencilled, A5: pencilled });

  await russian('в', 'KeyD');
  await page.keyboard.type('2\n');
  await player.awaitShot('D2');

  await player.press('Settings');
  await player.press('Make Admiral forget');
  await hold('Escape');
  await expect(player.button('Make Admiral forget')).toBeFocused();
  await hold('Escape');
  await expect(player.button('Settings')).toBeFocused();
  await expect(player.target).toBeVisible();
});
