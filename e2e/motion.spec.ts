import type { Page } from '@playwright/test';
import { ARSENAL, BATTLE_BOATS } from '../src/core/rules/rules.ts';
import { listen } from './support/announcements.ts';
import { expect, test } from './support/fixtures.ts';
import { openSeededGame } from './support/seed.ts';

test.use({ animated: true });

/** Makes a beat outlast the test, so that only input can end it. */
const hold = (page: Page, beat: string): Promise<void> =>
  page.evaluate(
    (name) => document.documentElement.style.setProperty(`--phase-${name}`, '3600s'),
    beat,
  );

const animations = (page: Page): Promise<number> =>
  page.evaluate(() => document.getAnimations().length);

/** Starts noting every text that the elements matching `selector` come to hold. */
async function watchText(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const seen = await page
    .locator(selector)
    .first()
    .evaluateHandle((element) => {
      const texts: string[] = [];
      new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes)
          for (const node of type === 'characterData' ? [target] : addedNodes)
            for (const part of node instanceof HTMLOListElement ? node.children : [node])
              if (part.textContent?.trim()) texts.push(part.textContent);
      }).observe(element, { subtree: true, childList: true, characterData: true });
      return texts;
    });
  return () => seen.jsonValue();
}

test('each message reaches the log once and whole, while the ticker types it', async ({
  app,
  player,
}) => {
  const { enemy } = await openSeededGame(app, BATTLE_BOATS);
  // Long enough for part of a message to show, however slow the machine.
  await app.page.evaluate(() => document.documentElement.style.setProperty('--phase-type', '1s'));
  const heard = await listen(app.page);
  const logged = await watchText(app.page, '[role=log]');
  const typed = await watchText(app.page, '.ticker');
  await player.enter(enemy.shipCells[0]);
  await player.log.filter({ hasText: "Enemy's shot" }).waitFor();
  await player.awaitTurn();

  const sinking = "You sank the enemy's Boat!";
  const log = await player.log.allTextContents();
  expect(log.slice(0, 2)).toEqual([`Your shot: ${enemy.shipCells[0]}, hit.`, sinking]);
  expect(await logged()).toEqual(log);
  const parts = (await typed()).filter((text) => text !== sinking && sinking.startsWith(text));
  expect(parts).not.toEqual([]);
  await expect.poll(heard).toContain(`${log.join(' ')} Your turn.`);

  await test.step('and then the screen comes to rest', async () => {
    await app.page.evaluate(() => dispatchEvent(new FocusEvent('blur')));
    await expect.poll(() => animations(app.page), { timeout: 30_000 }).toBe(0);
    await expect(player.reports).toHaveText([sinking, log.at(-1)]);
  });
});

test('wakes, fires and surf rest after half a minute or without the focus, until the next input', async ({
  app,
  player,
}) => {
  const { page } = app;
  await page.clock.install();
  const speakers = await page.evaluateHandle(() => {
    const opened: AudioContext[] = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        opened.push(this);
      }
    };
    return opened;
  });
  const expectState = async (moving: boolean, speaker: string[]): Promise<void> => {
    await expect.poll(async () => (await animations(page)) > 0).toBe(moving);
    await expect
      .poll(() => speakers.evaluate((opened) => opened.map(({ state }) => state)))
      .toEqual(speaker);
  };

  await page.keyboard.press('Shift');
  await expectState(true, []);
  await page.evaluate(() => dispatchEvent(new FocusEvent('blur')));
  await expectState(false, []);

  const { enemy } = await openSeededGame(app);
  await player.fire(enemy.shipCells[0]);
  await page.clock.fastForward(30_000);
  await expectState(false, ['suspended']);
  await page.keyboard.press('Shift');
  await expectState(true, ['running']);

  await player.press('Settings');
  await page.getByRole('checkbox', { name: 'Surf' }).uncheck();
  await expectState(true, ['suspended']);
});

test('typing fast-forwards the animation and loses no keystroke', async ({ app, player }) => {
  const { enemy } = await openSeededGame(app);
  const cells = enemy.water.slice(0, 6);
  for (const beat of ['aim', 'shell', 'type', 'pause']) await hold(app.page, beat);
  for (const cell of cells) {
    await app.page.keyboard.type(`${cell}\n`);
    // Only one shot may wait for the computer, so the next is typed once this one is in the air.
    await expect(player.reports.first()).toHaveText(`Your shot: ${cell}`);
  }
  await player.ownBoard.cell('A1').click();
  await expect(player.log.filter({ hasText: 'Your shot' })).toHaveText(
    cells.map((cell) => `Your shot: ${cell}, miss.`),
  );
  await expect(player.target).toHaveValue('');
  await expect(player.alert).toHaveText('');
});

test('a result shows only as its shell lands, and a click, Enter, Space or Escape only skips', async ({
  app,
  player,
}) => {
  const { page } = app;
  const { enemy } = await openSeededGame(app, BATTLE_BOATS);
  await hold(page, 'shell');
  const movesMade = async () => (await app.database.latestGame()).moves.length;

  for (const [round, way] of ['click', 'Enter', 'Space', 'Escape'].entries()) {
    const cell = enemy.shipCells[round];
    const before = await player.battleState();
    if (way === 'click' || way === 'Space') await player.enemyBoard.cell(cell).click();
    else await player.enter(cell);
    await expect.poll(movesMade).toBe(2 * round + 2);
    await expect(player.reports.first()).toHaveText(`Your shot: ${cell}`);
    expect(await player.battleState()).toEqual(before);
    // The pointer drifts, with the focus still on the board.
    await player.enemyBoard.cell(enemy.water[0]).hover();
    if (way === 'click') await player.enemyBoard.cell(cell).click();
    else await page.keyboard.press(way);
    await player.awaitShot(cell);
    await expect(player.alert).toHaveText('');
    await expect(player.target).toHaveValue('');
  }

  for (const beat of ['last-shell', 'sink']) await hold(page, beat);
  const sightsInNextFrame = await player.enemyBoard
    .cell(enemy.shipCells[4])
    .evaluate(async (cell: HTMLElement) => {
      const sights = () => cell.closest('section').querySelectorAll('svg.aim').length;
      const before = sights();
      cell.click();
      await new Promise(requestAnimationFrame);
      return sights() - before;
    });
  expect(sightsInNextFrame).toBe(1);
  await page.locator('.flight').waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
  await expect(player.heading('Victory')).toBeFocused();
  expect((await app.database.latestGame()).player.shots).toEqual(enemy.shipCells);
  // The card's entrance is the last thing to skip.
  await page.keyboard.press('Escape');
  await expect(player.heading('Victory')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.button('New game')).toBeVisible();
});

test('a weapon tells nothing until it lands, input skips it, and with reduced motion it is still', async ({
  app,
  player,
}) => {
  const { page } = app;
  const { enemy } = await openSeededGame(app, ARSENAL);
  const heard = await listen(page);
  const [cell] = enemy.shipCells;
  const before = await player.battleState();
  await hold(page, 'weapon');
  await player.enter(`sonar ${cell}`);
  await expect(player.reports.first()).toHaveText(`Your Sonar at ${cell}`);
  await page.locator('.beam').waitFor({ state: 'attached' });
  expect(await player.battleState()).toEqual(before);

  await page.keyboard.press('Escape');
  const found = `Your Sonar at ${cell}: contact! Your turn goes on.`;
  await expect(player.log).toHaveText([found]);
  await expect.poll(heard).toContain(`${found} You have 0 points.`);
  await expect.poll(() => animations(page), { timeout: 30_000 }).toBe(0);

  await page.evaluate(() => document.documentElement.style.removeProperty('--phase-weapon'));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.press('Menu');
  await openSeededGame(app, ARSENAL);
  await player.enter('depth charges E5 across');
  await expect(player.reports.first()).toContainText('Your Depth charges at E5 hit');
  expect(await animations(page)).toBe(0);
});

for (const cause of ['reduced motion', 'the Instant speed'])
  test(`with ${cause}, nothing is animated or typed out`, async ({ app, player }) => {
    const { page } = app;
    await player.press('Settings');
    await player.radio(cause === 'reduced motion' ? 'Relaxed' : 'Instant').check();
    await player.confirm('Done');
    if (cause === 'reduced motion') await page.emulateMedia({ reducedMotion: 'reduce' });
    const { enemy } = await openSeededGame(app, BATTLE_BOATS);

    const typed = await watchText(page, '.ticker');
    const lengths = await page.evaluateHandle(() => {
      const seconds: number[] = [];
      for (const type of ['animationend', 'transitionend'] as const)
        addEventListener(type, ({ elapsedTime }) => seconds.push(elapsedTime));
      return seconds;
    });
    await player.fire(...enemy.shipCells);
    await expect(player.heading('Victory')).toBeVisible();

    expect(await animations(page)).toBe(0);
    expect((await lengths.jsonValue()).filter((seconds) => seconds > 0)).toEqual([]);
    // A shot is called by its coordinate, and then answered.
    const whole = (await player.log.allTextContents()).flatMap((text) => [
      text,
      text.split(',')[0],
    ]);
    expect(whole).toEqual(expect.arrayContaining(await typed()));
  });
