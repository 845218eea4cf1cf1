import { expect, test } from './support/fixtures.ts';

test('a game of Salvo, marked and typed, with a quit in the middle', async ({ app, player }) => {
  const { enemy } = await player.newGame({ rules: 'Salvo', opponent: 'Cadet' });
  const [first, ...rest] = enemy.shipCells;
  const status = (text: string) => expect(app.page.getByRole('main').getByText(text)).toBeVisible();

  await status('5 of 5 shots left to mark');
  for (const cell of [enemy.water[0], first]) await player.enemyBoard.cell(cell).click();
  await player.enemyBoard.cell(enemy.water[0]).click();
  expect(await player.enemyBoard.marks()).toEqual({ [first]: 'unknown, marked' });
  await player.press('Fire salvo');
  await expect(player.alert).toHaveText('This turn takes 5 shots, not 1.');
  for (const cell of rest.splice(0, 4)) await player.enemyBoard.cell(cell).click();
  await status('0 of 5 shots left to mark');
  const marks = await player.enemyBoard.marks();
  await player.press('Menu', 'Continue');
  await status('0 of 5 shots left to mark');
  expect(await player.enemyBoard.marks()).toEqual(marks);
  await player.enemyBoard.cell(enemy.water[0]).click();
  await expect(player.alert).toHaveText(/salvo is full/);
  await app.page.keyboard.press('x');
  await player.awaitShot(first);
  await expect(player.log.nth(5)).toHaveText("You sank the enemy's Aircraft Carrier!");
  // Having lost a ship, the enemy replies with four shots.
  await expect(player.log.filter({ hasText: "Enemy's shot" })).toHaveCount(4);

  await expect(player.reports).toHaveText([
    'You hit 5 of 5, and sank a ship!',
    /^The enemy hit \d of 4/,
  ]);

  const before = await player.battleState();
  await app.relaunch();
  await player.resume('Salvo against Cadet');
  expect(await player.battleState()).toEqual(before);

  for (const [text, message] of [
    [`${rest[0]} K1, ${rest[1]}`, /K1 is off the board/],
    [`${rest[0]} zz9`, /“ZZ9” is not a cell/],
    [`${rest[0]} ${first}`, new RegExp(`already fired at ${first}`)],
    [`${rest[0]} ${rest[0]}`, /in this salvo twice/],
  ] as const) {
    await player.enter(text);
    await expect(player.alert).toHaveText(message);
    await expect(player.target).toHaveValue(text);
  }
  expect(await player.battleState()).toEqual(before);

  const targets = [...rest, ...enemy.water];
  while (!(await player.result.isVisible())) {
    const afloat = player.log.filter({ hasText: 'The enemy sank' });
    const salvo = targets.splice(0, 5 - (await afloat.count()));
    await player.enter(salvo.join(', ').toLowerCase());
    await player.awaitShot(salvo[0]);
  }
  await expect(player.result).toHaveText('Victory');
  expect((await app.database.latestGame()).player.shots.slice(0, 17)).toEqual(enemy.shipCells);
});
