import { expect, type Locator } from '@playwright/test';
import {
  awaitAnswer,
  awaitMover,
  GUEST,
  invite,
  meet,
  paste,
  placeFleets,
  playShots,
} from '../support/friends.ts';
import { catalogueOf, speak } from '../support/languages.ts';
import { test } from '../support/on-dht.ts';
import type { Player } from '../support/player.ts';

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
  await guest.invitation.fill(withdrawn);
  await expect(guest.alert).toHaveText('');
  await host.press('Withdraw');
  await expect(host.button('Create invitation')).toBeVisible();
  await expectRefusal(withdrawn, /has withdrawn this invitation/);
  await host.press('Back', 'Go offline', 'Menu');
  await expectRefusal(withdrawn, /Nobody answers at this invitation/);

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
  await guest.press('Online', 'Go offline', 'Menu');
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
  await tabTo(host.radio('Quick'));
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

test('two friends in different languages each read their own', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  await meet(host, guest, { reach: 'Anywhere' });
  await placeFleets(host, guest);
  await playShots(host, guest, 2);
  await speak(guestApp.page, 'ru');
  await host.press('Say something', 'Good shot!');
  const russian = catalogueOf('ru');
  await expect(guestApp.page.getByText(russian['phrase.good-shot']).first()).toBeVisible();

  await host.resign();
  await expect(guest.heading(russian['battle.victory'])).toBeVisible();
  await expect(guest.text(russian['verdict.verified'])).toBeVisible();
  await expect(host.text('Fleet verified')).toBeVisible();
  await expect(hostApp.page.getByRole('log')).toContainText('Your shot');
  await expect(guestApp.page.getByRole('log')).toContainText('Ваш выстрел');
});
