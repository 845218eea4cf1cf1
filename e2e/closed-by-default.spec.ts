import { expect } from '@playwright/test';
import type { App } from './support/app.ts';
import { nativeModulesOf, socketsOf, wordsInMain, wordsInPage } from './support/footprint.ts';
import { invite, meet, placeFleets } from './support/friends.ts';
import { test } from './support/on-dht.ts';

/** Signs of remote play: its libraries, and words that only they and its own code contain. */
const SIGNS = {
  native: ['udx-native', 'sodium-native'],
  main: ['HOLEPUNCH', '224.0.0.251', 'new RemotePlay('],
  page: ['friendSaid', 'withdrawInvitation'],
};

const signsIn = async (app: App) => ({
  native: await nativeModulesOf(app, SIGNS.native),
  main: await wordsInMain(app, SIGNS.main),
  page: await wordsInPage(app, SIGNS.page),
});

test.skip(process.platform !== 'linux', 'It reads /proc.');

test('nothing is opened or loaded before an invitation, and leaving closes every socket', async ({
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
  await host.press('Back', 'Menu');
  await expect.poll(() => socketsOf(hostApp)).toEqual([]);

  await meet(host, guest, { reach: 'Anywhere' });
  await placeFleets(host, guest);
  for (const player of [host, guest]) await player.press('Menu');
  for (const app of [hostApp, guestApp]) await expect.poll(() => socketsOf(app)).toEqual([]);
});

test.describe(() => {
  test.use({ discovery: true });

  test('leaving a game by Same network closes every socket', async ({
    pair: { hostApp, guestApp, host, guest },
  }) => {
    await meet(host, guest, { reach: 'Same network' });
    await placeFleets(host, guest);
    for (const [app, player] of [
      [guestApp, guest],
      [hostApp, host],
    ] as const) {
      expect(await socketsOf(app)).toEqual(expect.arrayContaining(['tcp', 'udp']));
      await player.press('Menu');
      await expect.poll(() => socketsOf(app)).toEqual([]);
    }
  });
});
