// Each part of the game that loads late or runs in a worker, played to its end in an installed copy.
import { expect, test } from '@playwright/test';
import type { Computer } from '../../support/network/two-homes.ts';
import { launchChromium, Phone, showCode } from '../../support/phone.ts';
import type { InstalledApp } from './installed-app.ts';

async function playMission({ player, database }: InstalledApp): Promise<void> {
  await player.press('Learn by playing');
  await player.awaitTurn();
  const [last, ...others] = (await database.latestGame()).enemy.shipCells;
  await player.fire(...others);
  await player.enter(last);
  await expect(player.heading('Mission complete')).toBeVisible();
  await player.press('Voyage', 'Menu');
}

async function playArsenal({ player, page }: InstalledApp): Promise<void> {
  const { enemy } = await player.newGame({ rules: 'Arsenal', opponent: 'Cadet', first: 'You' });
  const [target] = enemy.shipCells;
  await player.enter(`sonar ${target}`);
  await page.getByRole('log').getByText(`Your Sonar at ${target}`).waitFor();
  await player.awaitTurn();
  await player.winGame();
  await player.press('Menu');
}

async function solveByHints({ player, page }: InstalledApp): Promise<void> {
  await player.press('Puzzles');
  for (const name of ['6×6', 'Expert']) await player.radio(name).check();
  await player.press('Start puzzle');
  const why = page.getByRole('region', { name: 'Why' });
  const solved = player.heading('Solved');
  const shown = async () => (await why.allTextContents()).join() + (await solved.count());
  await player.button('Hint').waitFor();
  while (!(await solved.isVisible())) {
    const before = await shown();
    await player.press('Hint');
    await expect.poll(shown).not.toBe(before);
  }
  await player.press('Puzzles', 'Menu');
}

async function loseToPhone({ player, database }: InstalledApp, phones: Computer): Promise<void> {
  const browser = await launchChromium(phones);
  try {
    const phone = await Phone.open(browser);
    await phone.join(await showCode(player, 'Quick'), 'Bo');
    await phone.press('Shuffle', 'Start battle');
    await player.press('Place fleet', 'Shuffle', 'Start battle');
    await player.target.waitFor();
    const { setup, player: hosts, enemy: guests } = await database.latestGame();
    for (const [round, cell] of hosts.shipCells.entries()) {
      if (round > 0 || setup.first === 0) {
        await player.ownTurn.waitFor();
        await player.enter(guests.water[round]);
        await player.ownTurn.waitFor({ state: 'hidden' });
      }
      await phone.ownTurn.waitFor();
      await phone.shoot(cell);
    }
    await expect(phone.heading('Victory')).toBeVisible();
    await expect(player.heading('Defeat')).toBeVisible();
    await player.press('Menu');
  } finally {
    await browser.close();
  }
}

/** From the title of a new profile. The app must share a home with `phones`. */
export async function playEachKind(app: InstalledApp, phones: Computer): Promise<void> {
  await test.step('a mission', () => playMission(app));
  await test.step('Arsenal', () => playArsenal(app));
  await test.step('a puzzle', () => solveByHints(app));
  await test.step('a phone', () => loseToPhone(app, phones));
  await app.quit();
}
