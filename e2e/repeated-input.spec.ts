import { expect, test } from './support/fixtures.ts';

test('a held Enter presses one button, and none on the screens that follow', async ({
  app,
  player,
}) => {
  const { keyboard } = app.page;
  await player.press('New game');
  await player.radio('Two players').check();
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

test('the second click of a double click chooses nothing on the next screen', async ({
  app,
  player,
}) => {
  const { mouse } = app.page;
  await player.press('New game');
  await player.radio('Salvo').hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await expect(player.radio('Classic')).toBeChecked();

  await player.radio('Salvo').dblclick();
  await expect(player.radio('Salvo')).toBeChecked();
});
