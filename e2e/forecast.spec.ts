import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

/** Admiral's trials run at a low priority, so a busy machine keeps them waiting. */
const STUDY = { timeout: 120_000 };

test('a review charts who was winning, and measures the fleet', async ({ app, player }) => {
  test.slow();
  const { page } = app;
  await player.newGame({ rules: 'Battle Boats', opponent: 'Cadet', first: 'You' });
  await player.winGame();
  await player.press('Review', 'Full analysis');
  const winning = page.getByRole('region', { name: 'Who was winning' });
  const chart = winning.getByRole('slider', { name: 'Your chance of winning' });
  const scrubber = page.getByRole('slider', { name: 'Shot', exact: true });
  await expect(winning).toContainText('no skill helps either side');

  await test.step('choosing a point goes to its shot', async () => {
    await chart.click();
    await expect(scrubber).toHaveValue(/^[45]$/);
    const step = Number(await scrubber.inputValue());
    await page.keyboard.press('ArrowLeft');
    await expect(scrubber).toHaveValue(`${step - 1}`);
    await page.keyboard.press('End');
    await expect(chart).toHaveAttribute('aria-valuetext', /Your chance of winning: 100%/);
  });

  await test.step('a long tooltip wraps within the chart', async () => {
    await page.keyboard.press('ArrowLeft');
    const tooltip = chart.getByRole('tooltip');
    await tooltip.evaluate((it) => it.firstElementChild.append(' and more'.repeat(30)));
    expect((await tooltip.boundingBox()).width).toBeLessThanOrEqual(
      (await chart.boundingBox()).width,
    );
  });

  await test.step('the turning point', async () => {
    const turn = winning.getByRole('button', { name: /^Turning point: your shot/ });
    const [, shot] = /shot (\d)/.exec(await turn.innerText()) ?? [];
    await turn.click();
    await expect(scrubber).toHaveAttribute('aria-valuetext', `Your shot ${shot} of 5`);
  });

  await test.step('the fleet, beside a random one', async () => {
    const figures = page.getByRole('region', { name: 'Your fleet', exact: true }).locator('dd');
    await expect(figures).toHaveText([/^\d\d\.\d$/, /^\d\d\.\d$/], STUDY);
    await expect(page.getByText(/give or take (0\.\d|1\.0)$/)).toBeVisible();
    await expectAccessible(page, 'a review with its chart and fleet');
  });
});

test('two people each have a fleet studied, until they leave', async ({ app, player }) => {
  const { page } = app;
  const admirals = (): Promise<number[]> =>
    app.electron.evaluate(({ app }) =>
      app
        .getAppMetrics()
        .filter(({ name }) => name === 'Battleship Admiral')
        .map(({ pid }) => pid),
    );
  await player.press('New game');
  for (const name of ['Sea Battle', 'Two players']) await player.radio(name).check();
  await page.getByRole('textbox', { name: 'First player' }).fill('Ada');
  await page.getByRole('textbox', { name: 'Second player' }).fill('Bob');
  await page.getByRole('checkbox', { name: /Share the screen/ }).check();
  await player.press('Place fleet', 'I am ready', 'Shuffle', 'Fleet ready');
  await player.press('I am ready', 'Shuffle', 'Start battle', 'Resign');
  await player.confirm('Resign');
  await player.press('Review', 'Full analysis');
  await expect(page.getByRole('region', { name: 'Who was winning' })).toContainText(
    'There is no graph under these rules',
  );

  const fleetOf = (name: string) =>
    page.getByRole('region', { name: `${name}’s fleet`, exact: true });
  await fleetOf('Ada').getByRole('combobox').selectOption({ label: 'Bob' });
  await expect(fleetOf('Bob').getByRole('progressbar')).toBeVisible();
  await expect.poll(admirals).toHaveLength(1);
  await player.press('Back', 'Menu');
  await expect.poll(admirals).toEqual([]);
});
