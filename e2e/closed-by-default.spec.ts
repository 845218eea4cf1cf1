import { expect } from '@playwright/test';
import type { App } from './support/app.ts';
import { nativeModulesOf, socketsOf, wordsInMain, wordsInPage } from './support/footprint.ts';
import { invite, meet, placeFleets } from './support/friends.ts';
import { test } from './support/on-dht.ts';

/** Signs of remote play: its libraries, and words that only they and its own code contain. */
const SIGNS = {
  native: ['udx-native', 'sodium-native'],
  main: ['HOLEPUNCH', '224.0.0.251', 'new RemotePlay('],
  page: ['joinFailed', 'newsChosen'],
};

const signsIn = async (app: App) => ({
  native: await nativeModulesOf(app, SIGNS.native),
  main: await wordsInMain(app, SIGNS.main),
  page: await wordsInPage(app, SIGNS.page),
});

test.skip(process.platform !== 'linux', 'It reads /proc.');

test('nothing is opened or loaded before an invitation, and going offline closes every socket', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  await host.newGame({ rules: 'Battle Boats', first: 'You' });
  await host.winGame();
  await host.press('Menu', 'Play a friend');
  await expect(host.button('Invite')).toBeVisible();
  expect(await socketsOf(hostApp)).toEqual([]);
  expect(await signsIn(hostApp)).toEqual({ native: [], main: [], page: [] });

  await host.press('Menu');
  await invite(host, { reach: 'Anywhere' });
  expect(await socketsOf(hostApp)).toContain('udp');
  expect(await signsIn(hostApp)).toEqual(SIGNS);
  await host.press('Back', 'Go offline', 'Menu');
  await expect.poll(() => socketsOf(hostApp)).toEqual([]);

  await meet(host, guest, { reach: 'Anywhere' });
  await placeFleets(host, guest);
  await guest.press('Online', 'Go offline');
  await expect(guest.text('You are offline')).toBeVisible();
  await expect.poll(() => socketsOf(guestApp)).toEqual([]);

  // Neither a game under way nor an open invitation is a reason to go online.
  await hostApp.relaunch();
  await host.press('Play a friend');
  await expect(host.button('Withdraw')).toBeVisible();
  expect(await socketsOf(hostApp)).toEqual([]);
  expect(await signsIn(hostApp)).toEqual({ native: [], main: [], page: [] });
  await host.press('Menu', 'Settings');
  await hostApp.page.getByLabel('Go online at launch').check();
  await host.press('Done');
  await hostApp.relaunch();
  await expect(host.button('Online')).toBeVisible();
  await guest.press('Go online');
  await expect(guest.text(/is online, on another screen|to come to this game/)).toBeVisible();
});

test.describe(() => {
  test.use({ discovery: true });

  test('going offline in a game by Same network closes every socket', async ({
    pair: { hostApp, guestApp, host, guest },
  }) => {
    await meet(host, guest, { reach: 'Same network' });
    await placeFleets(host, guest);
    for (const [app, player] of [
      [guestApp, guest],
      [hostApp, host],
    ] as const) {
      expect(await socketsOf(app)).toEqual(expect.arrayContaining(['tcp', 'udp']));
      await player.press('Online', 'Go offline');
      await expect.poll(() => socketsOf(app)).toEqual([]);
    }
  });
});
