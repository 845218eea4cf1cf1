import { existsSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { App } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import {
  awaitMover,
  GUEST,
  HOST,
  meet,
  placeFleets,
  playShots,
  playToEnd,
  playWholeGame,
} from './support/friends.ts';
import { watchNotifications } from './support/notifications.ts';
import { test } from './support/on-dht.ts';
import { POND } from './support/seed.ts';

/**
 * Ships from the board's edge, all one way, so that none lies as one of the friend's does and
 * each can be searched for. Nor does any lie as in the random fleet that `friend` was first offered,
 * which its database keeps as a draft.
 */
async function fleetUnknownTo(friend: App, direction: 'across' | 'down'): Promise<string[]> {
  // Its reply comes after any draft has been stored.
  await friend.page.evaluate(() => window.battleship.readSettings());
  const places = [...'ABCDEFGHIJ'.slice(0, POND.size)].map((row, line) => ({
    typed: direction === 'across' ? `${row}1 across` : `A${line + 1} down`,
    stored: JSON.stringify({ cell: direction === 'across' ? line * POND.size : line, direction }),
  }));
  const { database } = await heldBy(
    friend,
    places.map(({ stored }) => stored),
  );
  return places
    .flatMap(({ typed, stored }) => (database.includes(stored) ? [] : typed))
    .slice(0, POND.fleet.length);
}

/** Each ship's place and the fleet's salt, as JSON writes them. */
async function secretsOf(app: App): Promise<{ ships: string[]; salt: string }> {
  const [{ exchange }] = await app.database.query<{ exchange: string }>(
    'SELECT exchange FROM games',
  );
  const { layout, salt } = JSON.parse(exchange).secrets;
  return { ships: layout.map((ship: object) => JSON.stringify(ship)), salt };
}

/** Which of `secrets` are anywhere in the database's files, and which the page can get. */
async function heldBy(app: App, secrets: string[]) {
  const { file } = app.database;
  const bytes = Buffer.concat(
    [file, `${file}-wal`].filter(existsSync).map((it) => readFileSync(it)),
  );
  const { id } = (await app.database.latestGame()).setup;
  const told = await app.page.evaluate(
    async (id) => JSON.stringify([await window.battleship.openGame({ id }), window.told]),
    id,
  );
  return {
    database: secrets.filter((it) => bytes.includes(it)),
    page: secrets.filter((it) => told.includes(it)),
  };
}

/** Keeps each change that the main process tells the page of, for `heldBy`. */
const keepTold = (app: App): Promise<void> =>
  app.page.evaluate(() => {
    window.told = [];
    window.battleship.on('gameChanged', (view) => window.told.push(view));
  });

test('two friends meet by an invitation, play, and each check the other’s fleet @journey', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  await playWholeGame(host, guest, { reach: 'Anywhere', rules: 'Battle Boats' });
  const results = (app: App) => app.database.query('SELECT won, hits FROM results');
  expect(await results(hostApp)).toEqual([{ won: 1, hits: 5 }]);
  expect(await results(guestApp)).toEqual([{ won: 0, hits: 0 }]);
});

test('a whole game with a kill in the middle, in secret until the end, and a rematch', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  const NOTHING = { database: [], page: [] };
  await hostApp.page.evaluate((it) => window.battleship.changeSettings({ houseRules: [it] }), POND);
  await hostApp.page.reload();
  for (const app of [hostApp, guestApp]) await keepTold(app);
  await meet(host, guest, { reach: 'Anywhere', rules: POND.name });
  await expectAccessible(hostApp.page, 'Lobby');
  for (const player of [host, guest]) await player.press('Place fleet', 'Clear');
  for (const [player, fleet] of [
    [host, await fleetUnknownTo(guestApp, 'across')],
    [guest, await fleetUnknownTo(hostApp, 'down')],
  ] as const) {
    await player.place(...fleet);
    await player.press('Start battle');
  }
  await awaitMover(host, guest);
  const [hosts, guests] = [await secretsOf(hostApp), await secretsOf(guestApp)];
  await expect(host.button('Resign')).toBeVisible();
  await expect(host.button('Hint')).toHaveCount(0);

  const notifications = await watchNotifications(hostApp);
  await playShots(host, guest, 2);
  expect(await notifications.titles()).toEqual([]);
  expect(await notifications.flashing()).toBe(false);
  await notifications.blur();
  await playShots(host, guest, 2);
  expect(await notifications.titles()).toEqual([`Your turn against ${GUEST}`]);
  expect(await notifications.flashing()).toBe(true);
  await notifications.focus();
  expect([await notifications.flashing(), await notifications.titles()]).toEqual([false, []]);

  await guest.press('Say something', 'Good shot!');
  await expect(hostApp.page.getByText(`${GUEST} says: “Good shot!”`).first()).toBeVisible();
  await expectAccessible(hostApp.page, 'Battle');
  expect(await heldBy(hostApp, [...guests.ships, guests.salt])).toEqual(NOTHING);
  expect(await heldBy(guestApp, [...hosts.ships, hosts.salt])).toEqual(NOTHING);

  const before = await guest.battleState();
  await guestApp.kill();
  await expect(host.text(`${GUEST} is away.`)).toBeVisible();
  await guestApp.launch();
  await keepTold(guestApp);
  await guest.press('Continue');
  await expect.poll(() => guest.battleState()).toEqual(before);

  // Four rounds in all leave the guest one cell, and the host has not been hit.
  await playShots(host, guest, 4);
  expect(await heldBy(hostApp, [guests.salt])).toEqual(NOTHING);
  expect(await heldBy(guestApp, [...hosts.ships, hosts.salt])).toEqual(NOTHING);
  await playToEnd(host, guest);
  expect(await heldBy(guestApp, [...hosts.ships, hosts.salt])).toEqual({
    database: [...hosts.ships, hosts.salt],
    page: hosts.ships,
  });
  await expectAccessible(hostApp.page, 'Ending');

  await host.press('Play again');
  await expect(guest.text(`${HOST} wants a rematch.`)).toBeVisible();
  await guest.press('Play again');
  await placeFleets(host, guest);
  await host.resign();
  await expect(guest.result).toHaveText('Victory');
  for (const player of [host, guest]) await expect(player.text('Fleet verified')).toBeVisible();

  await Promise.all([host, guest].map((player) => player.press('Play again')));
  for (const [player, other] of [
    [host, GUEST],
    [guest, HOST],
  ] as const) {
    await expect(player.button('Place fleet')).toBeVisible();
    await expect(player.text(`${other} is here.`)).toBeVisible();
  }
  const underWay = (app: App) => app.database.query('SELECT id FROM games WHERE NOT finished');
  expect(await underWay(hostApp)).toHaveLength(1);
  expect(await underWay(guestApp)).toEqual(await underWay(hostApp));
  await host.press('Menu', 'Play a friend');
  await expect(host.text('Won 1, lost 1')).toBeVisible();
});
