import { fixSeeds } from '../support/chance.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectInSight, expectWholeBattle, resize, SMALL_PAGES } from '../support/sight.ts';

test('a battle under each rule set is whole on a small page', async ({ app, player }) => {
  await fixSeeds(app);
  // Salvo has all that Classic has, and more.
  for (const rules of ['Battle Boats', 'Battle Boats Mixed', 'Salvo', 'Sea Battle']) {
    const { enemy } = await player.newGame({ rules });
    await player.enter(enemy.water.slice(0, rules === 'Salvo' ? 5 : 1).join(' '));
    await player.awaitShot(enemy.water[0]);
    if (rules !== 'Battle Boats') {
      await player.takeFirstHint();
      await player.text('Press Hint again').waitFor();
      await expectWholeBattle(app.page, player, `${rules}, a hint`);
      await player.press('Hint');
      await app.page
        .getByRole('main')
        .getByText(/chance of a ship/i)
        .waitFor();
    }
    await player.enter('Z99');
    for (const size of SMALL_PAGES) {
      await resize(app.page, size);
      await expectWholeBattle(app.page, player, `${rules}, ${size.height} high`);
      await expectInSight(player.alert, rules);
    }
    await player.press('Menu');
  }
});

test('every opponent, and the whole of a typed salvo, shows on a small page', async ({
  app,
  player,
}) => {
  await resize(app.page, { width: 800, height: 453 });
  await player.press('New game');
  for (const name of ['Classic', 'Admiral', 'Two players'])
    await expectInSight(player.radio(name), name);
  await player.press('Menu');
  await player.newGame({ rules: 'Salvo' });
  await player.target.fill('a10 b2 c3 d4 e5');
  expect(await player.target.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('the title leads with the game that waits, and the arrows reach the rest', async ({
  app,
  player,
}) => {
  await resize(app.page, { width: 800, height: 480 });
  await player.newGame();
  await player.press('Menu');
  await expect(player.button('Continue')).toBeFocused();
  for (const [key, name] of [
    ['ArrowDown', 'New game'],
    ['ArrowDown', 'Voyage'],
    ['ArrowRight', 'Today’s challenge A new fleet to find'],
    ['ArrowDown', /^Today’s puzzle/],
    ['ArrowDown', 'Resume'],
    ['ArrowRight', 'Play a friend'],
    ['ArrowLeft', 'Resume'],
  ]) {
    await app.page.keyboard.press(key);
    await expect(player.button(name)).toBeFocused();
  }
});
