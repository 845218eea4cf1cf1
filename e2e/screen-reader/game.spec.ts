import { expect, test } from '@playwright/test';
import { App } from '../support/app.ts';
import { Player } from '../support/player.ts';
import { Orca, times } from './orca.ts';

const shotsIn = (heard: string): string[] =>
  heard.match(/(Your|Enemy's) shot: \w+, \w+\.|(You|The enemy) sank .*?!/g) ?? [];

test('a game under Orca is told in order, and each thing once', async () => {
  const orca = new Orca();
  const app = await App.create({ env: { ACCESSIBILITY_ENABLED: '1' } });
  const player = new Player(app);
  /** Focuses a button, and gives the press of Enter on it. */
  const pressing = (name: string) => async () => {
    await player.button(name).last().focus();
    orca.press('Return');
  };
  try {
    await orca.start();
    await orca.launch(app);

    await test.step('a screen opened by shortcut says its name', async () => {
      await orca.hear(() => orca.press('ctrl+t'), /Statistics/);
      await orca.hear(() => orca.press('ctrl+n'), /New game/);
    });

    await test.step('a typed position is said once', async () => {
      for (const name of ['Classic', 'Captain']) await player.radio(name).check();
      await orca.hear(pressing('Place fleet'), /Place your fleet/);
      await orca.hear(async () => {
        await player.press('Clear');
        await player.position.focus();
      }, /cleared/);
      const heard = await orca.hear(() => orca.enter('a1 h'), /placed at A1/);
      expect(times(heard, 'A1 across')).toBe(1);
      await orca.hear(() => player.press('Shuffle'), /shuffled/);
    });

    await orca.hear(pressing('Start battle'), /Classic against Captain\. Your turn\./);
    const { enemy } = await app.database.latestGame();

    await test.step('each round is told as the log has it', async () => {
      for (const cell of [enemy.water[0], ...enemy.fleet[4].cells]) {
        const logged = await player.log.count();
        const heard = await orca.hear(() => orca.enter(cell), /Your turn\./);
        expect(shotsIn(heard)).toEqual((await player.log.allTextContents()).slice(logged));
      }
    });

    await test.step('a key repeats the round, and another tells the fleets', async () => {
      const heard = await orca.hear(() => orca.press('r'), /Your turn\./);
      expect(heard).toMatch(/hit\. You sank the enemy's Patrol Boat! Enemy's shot/);
      await orca.hear(() => orca.press('r'), /Your turn\./);
      await orca.hear(() => orca.press('s'), /2 hits from 3 shots.*Your fleet has taken/);
    });

    await test.step('Hint asks, and is said once', async () => {
      await orca.hear(() => orca.press('ctrl+i'), /marked as assisted/);
      const advice = await orca.hear(pressing('Show hint'), /Press Hint again/);
      expect(times(advice, 'Try ')).toBe(1);
      const heard = await orca.hear(() => orca.press('ctrl+i'), /Likeliest/);
      expect([times(heard, 'Likeliest'), times(heard, '0%')]).toEqual([
        1,
        /Likeliest: \w+, \d0%/.test(heard) ? 1 : 0,
      ]);
    });

    await test.step('a pencil mark is said', async () => {
      await orca.hear(() => player.enemyBoard.cell(enemy.water[1]).focus(), /unknown/);
      await orca.hear(() => orca.press('p'), /pencilled/);
    });

    await test.step('Resign gives its consequence, and closing it tells where you are, not the log', async () => {
      await orca.hear(pressing('Resign'), /count as a loss/);
      const heard = await orca.hear(pressing('Cancel'), /Classic against Captain\. Your turn\./);
      expect(shotsIn(heard)).toEqual([]);
    });

    await test.step('so does resuming', async () => {
      await orca.hear(() => orca.press('ctrl+o'), /Resume/);
      const heard = await orca.hear(pressing('Continue'), /Classic against Captain\. Your turn\./);
      expect(shotsIn(heard)).toEqual([]);
    });

    await test.step('the last shot is told, and then the victory', async () => {
      const [last, ...rest] = enemy.shipCells.slice(0, -2);
      await orca.hear(() => player.fire(...rest), /Your turn\./);
      const heard = await orca.hear(() => orca.enter(last), /Player wins!/);
      expect(heard).toMatch(/hit\. You sank the enemy's Aircraft Carrier!.*Victory\. Player wins!/);
    });

    await test.step('two salvos at Instant speed are not mixed', async () => {
      await orca.hear(async () => {
        await player.press('Menu');
        await player.newGame({ rules: 'Salvo' });
      }, /Salvo against Captain\. Your turn\./);
      const { fleet, water } = (await app.database.latestGame()).enemy;
      const salvo = [...fleet[4].cells, ...water.slice(0, 3)].join(' ');
      const heard = await orca.hear(() => orca.enter(salvo), /Your turn\./);
      expect(shotsIn(heard)).toEqual(await player.log.allTextContents());
    });

    await test.step('resigning is followed by the defeat, and by no turn', async () => {
      await orca.hear(pressing('Resign'), /count as a loss/);
      const heard = await orca.hear(pressing('Resign'), /Defeat\. You resigned\./);
      expect(heard).not.toContain('Your turn');
    });
    expect(app.problems).toEqual([]);
  } finally {
    await app.dispose();
    orca.stop();
  }
});
