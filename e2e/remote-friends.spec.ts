import { expect } from '@playwright/test';
import type { App } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { awaitMover, GUEST, HOST, invite, paste } from './support/friends.ts';
import { watchNotifications } from './support/notifications.ts';
import { test } from './support/on-dht.ts';
import { clippedText, cutOff, resize, SMALL_PAGES } from './support/sight.ts';

const newsOn = ({ page }: App) => page.getByRole('complementary', { name: 'News from friends' });

/** The tour never goes online, so what shows only then is checked here. */
async function expectSound({ page }: App, screen: string): Promise<void> {
  expect([...(await clippedText(page)), ...(await cutOff(page))], screen).toEqual([]);
  await expectAccessible(page, screen);
}

test('friends reach each other on any screen, from an invitation to a removal', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  test.slow();
  await resize(hostApp.page, SMALL_PAGES[1]);
  const desktop = await watchNotifications(hostApp);
  await watchNotifications(guestApp);

  await test.step('an invitation outlives its screen, and its sentence is pasted whole', async () => {
    const code = await invite(host, { reach: 'Anywhere', rules: 'Battle Boats' });
    await host.press('Back', 'Copy');
    await expect(hostApp.page.getByText('Copied the invitation.')).toBeVisible();
    const sentence = await hostApp.electron.evaluate(({ clipboard }) => clipboard.readText());
    expect(sentence).toMatch(new RegExp(`invitation.*${code}.*Join`));
    await host.press('Menu', 'Statistics');
    await desktop.blur();
    await paste(guest, sentence);
    await guest.press('Join game');
    await expect(newsOn(hostApp)).toContainText(`${GUEST} has joined your game.`);
    await expect(host.heading('Statistics')).toBeAttached();
    expect(await desktop.titles()).toEqual([`${GUEST} has joined your game.`]);
    expect(await desktop.flashing()).toBe(true);
    await expectSound(hostApp, 'News');
    await desktop.focus();
    await desktop.click();
    await expect(host.text(`${GUEST} is here.`)).toBeVisible();
    expect(await desktop.titles()).toEqual([]);
  });

  await test.step('placement shows who is waiting, and a move finds the menu', async () => {
    await host.press('Place fleet');
    const header = hostApp.page.getByRole('banner');
    await expect(header).toContainText(`${GUEST} is placing a fleet too.`);
    await guest.press('Place fleet', 'Shuffle', 'Start battle');
    await expect(header).toContainText(`${GUEST} is ready, and waiting for your fleet.`);
    await expectSound(hostApp, 'Placement');
    await host.press('Shuffle', 'Start battle');
    const [mover] = await awaitMover(host, guest);
    if (mover === host) await host.enter('A1');
    await guest.awaitTurn();
    await host.press('Menu');
    await guest.enter('A1');
    await expect(newsOn(hostApp)).toContainText(`Your turn against ${GUEST}`);
    await guest.press('Say something', 'I have to go.');
    await expect(newsOn(hostApp)).toContainText(`${GUEST} says: “I have to go.”`);
    await host.press('Reply', 'No, thanks.');
    await expect(guestApp.page.getByText(`${HOST} says: “No, thanks.”`).first()).toBeVisible();
    await guest.resign();
    await expect(newsOn(hostApp)).toContainText(`${GUEST} has resigned.`);
    await host.press('Open game');
    await expect(host.text('Fleet verified')).toBeVisible();
  });

  await test.step('a friend is renamed, and challenged with other rules', async () => {
    await host.press('Online', 'Rename');
    await hostApp.page.getByLabel('Name', { exact: true }).fill('  Ben  ');
    await hostApp.page.keyboard.press('Enter');
    await expect(hostApp.page.getByRole('heading', { level: 1 })).toContainText('against Ben');
    await expect(hostApp.page.getByRole('dialog')).toHaveCount(1);
    await expectSound(hostApp, 'Online');
    await host.press('Done', 'Menu');
    await guest.press('Menu', 'Play a friend', 'Challenge');
    await guest.radio('Salvo').check();
    await guest.press('Send challenge');
    await expect(newsOn(hostApp)).toContainText('Ben challenges you: Salvo');
    await host.press('Decline');
    await expect(guestApp.page.getByText(`${HOST} has declined`).first()).toBeVisible();
    await guest.press('Challenge', 'Send challenge');
    await expect(host.button('Accept')).toBeVisible();
    await guest.press('Withdraw');
    await expect(host.button('Accept')).toBeHidden();
    await guest.press('Challenge', 'Send challenge');
    await host.press('Accept');
    await expect(host.heading('Salvo against Ben')).toBeVisible();
    await expect(guest.text(`${HOST} is here.`)).toBeVisible();
  });

  await test.step('a deletion is heard of, and a removal outlasts a restart', async () => {
    await host.press('Menu');
    await guest.press('Menu', 'Resume', 'Delete');
    await guest.confirm('Delete');
    await expect(newsOn(hostApp)).toContainText('Ben has deleted your game.');
    await host.press('Play a friend', 'Remove');
    await host.confirm('Remove');
    await expect(newsOn(hostApp)).toBeHidden();
    await guest.press('Online');
    await expect(guestApp.page.getByRole('dialog').getByText('Away')).toBeVisible();
    await hostApp.relaunch();
    expect(await hostApp.page.evaluate(() => window.battleship.contacts())).toEqual({
      ok: true,
      value: { friends: [], invitations: [] },
    });
  });
});
