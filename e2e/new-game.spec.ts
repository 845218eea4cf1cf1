import { CLASSIC } from '../src/core/rules/rules.ts';
import { expect, test } from './support/fixtures.ts';
import { skipToWin } from './support/seed.ts';
import { cutOff, expectAllInSight, expectInSight, SMALL_PAGES } from './support/sight.ts';
import { chooseFromMenu } from './support/window.ts';

test('a newcomer is offered Quick and Cadet, and after a win the next opponent', async ({
  app,
  player,
}) => {
  const expectChecked = async (...names: string[]) => {
    for (const name of names) await expect(player.radio(name)).toBeChecked();
  };
  await expect(player.text('Can you beat Cadet?')).toBeVisible();
  await player.press('New game');
  await expectChecked('Quick', 'Cadet', 'You');
  await expect(player.radio('Quick')).toHaveAccessibleDescription(/6×6.*About 3 min/);
  await expect(player.radio('Cadet')).toHaveAccessibleDescription(/random/);
  await player.press('Menu');

  await player.newGame({ rules: 'Quick', opponent: 'Lieutenant', first: 'You' });
  await player.press('Menu', 'New game');
  await expectChecked('Cadet');
  await player.press('Menu', 'Continue');
  await skipToWin(app);
  await player.button('Take on Captain').waitFor();
  await app.relaunch();

  await player.press('New game');
  await expectChecked('Quick', 'Lieutenant');
  await player.press('Menu', 'Can you beat Captain?');
  await expectChecked('Quick', 'Captain');
  await expect(player.radio('Lieutenant')).toHaveAccessibleDescription(/Won 1 · Lost 0 Beaten$/);
  await expect(player.radio('Cadet')).not.toHaveAccessibleDescription(/Beaten/);
});

test('the computer fires first; the player resigns and plays again', async ({ app, player }) => {
  const first = await player.newGame({ rules: 'Classic', opponent: 'Cadet', first: 'Computer' });
  expect(first.moves).toMatchObject([{ by: 1 }]);
  await expect(player.log).toHaveText([new RegExp(`^Enemy's shot: ${first.enemy.shots[0]},`)]);

  await player.press('Resign');
  await player.confirm('Cancel');
  await player.fire('A1');

  await player.resign();
  await expect(player.log.last()).toHaveText('You resigned. Cadet wins!');
  await player.press('See the boards');
  await player.enemyBoard.cell('J10').click();
  await expect(player.button('Resign')).toBeHidden();

  await player.press('Play again');
  const second = await player.startBattle();
  await expect(player.heading('Classic against Cadet')).toBeVisible();
  await expect(player.log).toHaveText([/^Enemy's shot: /]);
  expect(await player.enemyBoard.marks()).toEqual({});
  expect(second.enemy.fleet).not.toEqual(first.enemy.fleet);

  const [resigned, fresh] = await app.database.games();
  expect(resigned).toMatchObject({ finished: true, player: { shots: ['A1'] } });
  expect(resigned.moves.at(-1)).toEqual({ kind: 'resign', by: 0 });
  expect(fresh.finished).toBe(false);
});

test('two players’ choices outlast other screens, and a game against the computer', async ({
  app,
  player,
}) => {
  const second = () => app.page.getByRole('textbox', { name: 'Second player' });
  const shared = () => app.page.getByRole('checkbox', { name: 'Share the screen' });
  await player.press('New game');
  for (const name of ['Two players', 'Coin toss']) await player.radio(name).check();
  await shared().uncheck();
  for (const [name, reason] of [
    ['\u200B', 'Give each player a name'],
    ['\u095B'.repeat(24), 'Shorten the name'],
  ]) {
    await second().fill(name);
    await player.press('Place fleet');
    await expect(player.alert).toContainText(reason);
  }
  await second().fill('Sam');
  await expect(player.alert).toHaveText('');

  await chooseFromMenu(app, 'How to play');
  await player.heading('How to play').waitFor();
  await app.page.keyboard.press('Escape');
  await player.press('House rules', 'Save preset');
  for (const name of ['House rules', 'Two players', 'Coin toss'])
    await expect(player.radio(name)).toBeChecked();
  await expect(second()).toHaveValue('Sam');
  await player.press('Place fleet', 'I am ready', 'Fleet ready', 'I am ready', 'Start battle');
  await player.press('I am ready');
  expect((await app.database.latestGame()).setup).not.toHaveProperty('sharedScreen', true);

  await player.press('Menu');
  await player.chooseGame({ opponent: 'Cadet' });
  await app.relaunch();
  await player.press('New game');
  await expect(player.radio('Cadet')).toBeChecked();
  await player.radio('Two players').check();
  await expect(second()).toHaveValue('Sam');
  await expect(shared()).not.toBeChecked();
  await expect(player.radio('Coin toss')).toBeChecked();
});

test('many presets, the widest names and twelve ships leave every choice in sight', async ({
  app,
  player,
}) => {
  const { page } = app;
  const wide = (end: number) => String(end).padStart(24, 'W');
  const fleet = Array.from({ length: 12 }, (_, ship) => ({
    name: wide(ship),
    length: 6 - (ship % 6),
  }));
  const houseRules = fleet.map(({ name }) => ({ ...CLASSIC, name, size: 15, fleet }));
  await page.evaluate((houseRules) => window.battleship.changeSettings({ houseRules }), houseRules);
  await page.reload();
  await player.chooseGame({ rules: wide(11), opponent: 'Admiral' });

  for (const size of [...SMALL_PAGES, { width: 1024, height: 600 }, { width: 1366, height: 768 }]) {
    await page.setViewportSize(size);
    const ships = page.getByRole('list', { name: 'Fleet' }).getByRole('button');
    await expect(ships).toHaveCount(12);
    await expectAllInSight(ships.or(player.button('Start battle')));
    await player.press('Back');
    for (const name of [wide(11), 'Admiral']) await expectInSight(player.radio(name), name);
    await expectInSight(player.button('Edit preset'));
    await expect.poll(() => cutOff(page)).toEqual([]);
    await player.press('Place fleet');
    await player.position.waitFor();
  }
});
