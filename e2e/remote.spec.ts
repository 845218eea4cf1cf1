import { existsSync, readFileSync } from 'node:fs';
import { expect, type Locator } from '@playwright/test';
import type { App } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import {
  awaitAnswer,
  awaitMover,
  GUEST,
  HOST,
  invite,
  meet,
  paste,
  placeFleets,
  playShots,
  playToEnd,
} from './support/friends.ts';
import { test } from './support/on-table.ts';
import type { Player } from './support/player.ts';

/**
 * Five ships from the board's edge, all one way, so that none lies as one of the friend's does and
 * each can be searched for. Nor does any lie as in the random fleet that `friend` was first offered,
 * which its database keeps as a draft.
 */
async function fleetUnknownTo(friend: App, direction: 'across' | 'down'): Promise<string[]> {
  // Its reply comes after any draft has been stored.
  await friend.page.evaluate(() => window.battleship.readSettings());
  const places = [...'ABCDEFGHIJ'].map((row, line) => ({
    typed: direction === 'across' ? `${row}1 across` : `A${line + 1} down`,
    stored: JSON.stringify({ cell: direction === 'across' ? line * 10 : line, direction }),
  }));
  const { database } = await heldBy(
    friend,
    places.map(({ stored }) => stored),
  );
  return places
    .flatMap(({ typed, stored }) => (database.includes(stored) ? [] : typed))
    .slice(0, 5);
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

/** Stands in for the desktop: a display with no window manager has no focus and no notifications. */
async function watchNotifications(app: App) {
  const desktop = await app.electron.evaluateHandle(({ BrowserWindow, Notification }) => {
    const desktop = { focused: true, titles: [] as string[] };
    for (const window of BrowserWindow.getAllWindows()) window.isFocused = () => desktop.focused;
    Notification.prototype.show = function () {
      desktop.titles.push(this.title);
    };
    return desktop;
  });
  return {
    blur: () => desktop.evaluate((it) => void (it.focused = false)),
    titles: () => desktop.evaluate((it) => it.titles),
  };
}

test('a whole game with a kill in the middle, in secret until the end, and a rematch', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  const NOTHING = { database: [], page: [] };
  for (const app of [hostApp, guestApp]) await keepTold(app);
  await meet(host, guest, { reach: 'Anywhere' });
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
  await notifications.blur();
  await playShots(host, guest, 2);
  expect(await notifications.titles()).toEqual([`Your turn against ${GUEST}`]);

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

  // Sixteen rounds in all leave the guest one cell, and the host has not been hit.
  await playShots(host, guest, 28);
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
  await host.press('Menu', 'Play a friend');
  await expect(host.text('Won 1, lost 1')).toBeVisible();
});

test('an invitation that is mistyped, withdrawn, unanswered or used says so', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  async function expectRefusal(code: string, message: RegExp): Promise<void> {
    await guest.invitation.fill(code);
    await guest.press('Join game');
    await expect(guest.alert).toHaveText(message);
  }

  const withdrawn = await invite(host, { reach: 'Anywhere' });
  await paste(guest, '');
  await expectRefusal(withdrawn.slice(0, -1), /mistyped or incomplete/);
  await host.press('Withdraw');
  await expect(host.button('Create invitation')).toBeVisible();
  await expectRefusal(withdrawn, /has withdrawn this invitation/);
  await host.press('Back', 'Menu');
  await expectRefusal(withdrawn, /Nobody is waiting at this invitation/);

  const used = await invite(host, { reach: 'Anywhere' });
  await guest.invitation.fill(used.toLowerCase());
  await guest.press('Join game');
  await expect(host.text(`${GUEST} is here.`)).toBeVisible();

  // With its data gone, the same app is a stranger.
  await guestApp.dispose();
  await guestApp.launch();
  await paste(guest, '');
  await expectRefusal(used, /has already been used/);
  expect(await hostApp.database.games()).toHaveLength(1);
  expect(await guestApp.database.games()).toHaveLength(0);
});

test('a resignation while the friend is away waits in Resume until it is verified', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  await meet(host, guest, { reach: 'Anywhere' });
  await placeFleets(host, guest);
  await guest.press('Menu');
  await expect(host.text(`${GUEST} is away.`)).toBeVisible();
  await host.resign();
  await expect(host.text('Not verified')).toBeVisible();

  await host.press('Menu', 'Resume');
  await expect(host.savedGames()).toContainText('Over. It stays here until');
  await host.press('Continue');
  await expect(host.text('Not verified')).toBeVisible();
  await guest.press('Continue');
  await expect(guest.result).toHaveText('Victory');
  for (const player of [host, guest]) await expect(player.text('Fleet verified')).toBeVisible();
  for (const { database } of [hostApp, guestApp])
    await expect.poll(() => database.query('SELECT id FROM games WHERE unsettled')).toEqual([]);
  await host.press('Menu');
  await expect(host.button('New game')).toBeVisible();
  await expect(host.savedGames()).toHaveCount(0);
});

/** Presses Tab until `control` has the focus, and then `keys`. */
async function tabTo(control: Locator, ...keys: string[]): Promise<void> {
  const { keyboard } = control.page();
  const hasFocus = () => control.evaluate((it) => it === document.activeElement);
  for (let tabs = 0; tabs < 30 && !(await hasFocus()); tabs++) await keyboard.press('Tab');
  await expect(control).toBeFocused();
  for (const key of keys) await keyboard.press(key);
}

async function pressByKeys(player: Player, ...buttons: string[]): Promise<void> {
  for (const name of buttons) await tabTo(player.button(name), 'Enter');
}

async function typeInto(box: Locator, text: string): Promise<void> {
  await tabTo(box);
  await box.page().keyboard.type(`${text}\n`);
}

/** From the host's choice of rules, and the guest's menu, to a volley from each. */
async function openFireByKeys(host: Player, guest: Player, cells: string[]): Promise<void> {
  await pressByKeys(host, 'Create invitation');
  await pressByKeys(guest, 'Play a friend', 'Join');
  await typeInto(guest.invitation, await host.invitation.inputValue());
  for (const player of [host, guest]) await pressByKeys(player, 'Place fleet', 'Start battle');
  const turn = await awaitMover(host, guest);
  for (const [mover, waiter] of [turn, turn.toReversed()]) {
    await mover.awaitTurn();
    await typeInto(mover.target, cells.join(' '));
    for (const cell of cells) await awaitAnswer(mover, waiter, cell);
  }
}

test('Salvo and house rules get going by keyboard', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  await pressByKeys(host, 'Play a friend', 'Invite');
  await tabTo(host.radio('Classic'));
  await expect(async () => {
    await hostApp.page.keyboard.press('ArrowDown');
    expect(await host.radio('Salvo').isChecked()).toBe(true);
  }).toPass({ intervals: [0], timeout: 30_000 });
  // No two of these are in line, so no ship sinks and the reply has five shots too.
  await openFireByKeys(host, guest, ['A1', 'B2', 'C3', 'D4', 'E5']);

  const NAME = '<b>Pond</b>';
  await pressByKeys(guest, 'Menu', 'Play a friend', 'Invite', 'House rules');
  await tabTo(guestApp.page.getByLabel('Name', { exact: true }), 'ControlOrMeta+a');
  await guestApp.page.keyboard.type(NAME);
  await tabTo(guestApp.page.getByLabel('Board', { exact: true }), '8');
  await pressByKeys(guest, 'Save preset');
  await expect(guest.radio(NAME)).toBeChecked();
  await pressByKeys(host, 'Menu');
  await openFireByKeys(guest, host, ['H8']);
  await expect(hostApp.page.getByRole('heading', { level: 1 })).toContainText(NAME);
  expect(await host.enemyBoard.labels()).toHaveLength(64);
});
