import { ARSENAL } from '../src/core/rules/rules.ts';
import { listen } from './support/announcements.ts';
import type { App } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { fixSeeds } from './support/chance.ts';
import { fingerOn, outlastBounce } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';
import { seedChallenge, seedShots } from './support/seed.ts';
import { clippedText, expectWholeBattle, resize, SMALL_PAGES } from './support/sight.ts';

/** From the left of rows A, C, E, G and I. */
const FLEET = [0, 20, 40, 60, 80].map((cell) => ({ cell, direction: 'across' as const }));

/** Opens a battle in which shots along row J have earned the player `points`. */
async function openBattle(app: App, points: number): Promise<void> {
  await fixSeeds(app);
  await seedChallenge(app, ARSENAL, FLEET);
  await seedShots(app, ...Array.from({ length: points - 3 }, (_, shot) => `J${shot + 1}`));
  await new Player(app).resume(/^Arsenal/);
}

/** The cells that the aim is drawn on. */
const covered = ({ page }: App): Promise<string> =>
  page.locator('[data-covered]').evaluateAll((signs) =>
    signs
      .map((sign) => Number(sign.dataset.covered))
      .map((cell) => 'ABCDEFGHIJ'[Math.floor(cell / 10)] + String((cell % 10) + 1))
      .join(' '),
  );

const expectCovered = (app: App, cells: string) => expect.poll(() => covered(app)).toBe(cells);

const expectPoints = ({ page }: App, points: number) =>
  expect(
    page
      .getByRole('row', { name: /^Player/ })
      .getByRole('cell')
      .last(),
  ).toHaveText(`${points}`);

test('weapons are aimed and fired by pointer and by touch', async ({ app, player }) => {
  await openBattle(app, 9);
  const board = player.enemyBoard;

  await test.step('a torpedo enters from the nearer end, and a right click turns it', async () => {
    await player.radio('Torpedo').check();
    await board.cell('H8').hover();
    await expectCovered(app, 'H10 H9 H8 H7 H6 H5 H4 H3 H2 H1');
    await board.cell('H4').click({ button: 'right' });
    await expectCovered(app, 'I4 H4 G4 F4 E4 D4 C4 B4 A4');
    await expect(player.text('Torpedo from J4 towards A4, for 4 points.')).toBeVisible();
    for (const size of [{ width: 700, height: 1000 }, ...SMALL_PAGES]) {
      await resize(app.page, size);
      await expectWholeBattle(app.page, player, `${size.width} wide`);
    }
    expect(await clippedText(app.page)).toEqual([]);
    await resize(app.page, { width: 1024, height: 640 });
    await expectAccessible(app.page, 'a battle with weapons');
    await board.cell('H4').click();
    await expect(board.cell('C4')).toHaveAccessibleName('C4, hit');
    await expect(board.cell('B4')).toHaveAccessibleName('B4, unknown');
    await expect(player.radio('Shot')).toBeChecked();
    await player.awaitTurn();
  });

  await test.step('a double click buys one sonar, and fires no shot', async () => {
    await player.radio('Sonar').check();
    await board.cell('F1').dblclick();
    await expect(board.cell('F1')).toHaveAccessibleName('F1, unknown, in a sonar contact');
    await expectPoints(app, 2);
  });

  await test.step('a first tap aims, and a second fires', async () => {
    const finger = await fingerOn(app.page);
    await finger.tap(player.radio('Depth charges'));
    await finger.tap(board.cell('E2'));
    await expectCovered(app, 'D2 E2 F2');
    await finger.tap(player.button('Rotate'));
    await expectCovered(app, 'E1 E2 E3');
    await expectPoints(app, 2);
    await outlastBounce(app.page);
    await finger.tap(board.cell('E2'));
    await expect(board.cell('E3')).toHaveAccessibleName('E3, hit, Submarine sunk');
    await expect(board.cell('F1')).toHaveAccessibleName('F1, unknown');
    await expectPoints(app, 0);
  });
});

test('weapons are chosen by key, typed, refused and resumed', async ({ app, player }) => {
  await openBattle(app, 8);
  const { keyboard } = app.page;
  const board = player.enemyBoard;
  const heard = await listen(app.page);

  await test.step('sonar is typed although S is a command, and keeps the turn', async () => {
    await keyboard.type('sonar b9');
    await expect(player.target).toHaveValue('sonar b9');
    await expect(player.radio('Sonar')).toBeChecked();
    await expectCovered(app, 'A8 A9 A10 B8 B9 B10 C8 C9 C10');
    await expect.poll(heard).toContain('Sonar at B9: 9 cells for 3 points. It covers A8, A9,');
    await keyboard.press('Enter');
    await expect(board.cell('B9')).toHaveAccessibleName('B9, water, cleared by sonar');
    await keyboard.press('s');
    await expect.poll(heard).toMatch(/You have 5 points\. The enemy has \d+ points?\./);
  });

  await test.step('a refusal gives its reason, and costs nothing', async () => {
    for (const [text, reason] of [
      ['barrage E5', 'Barrage: you need 6 points, and you have 5.'],
      ['air strike B9', 'Air strike: there is no cell left to try there.'],
      ['charges E5', 'Give a direction, across or down, such as “E5 across”.'],
    ]) {
      await player.enter(text);
      await expect(player.alert).toHaveText(reason);
    }
    await expectPoints(app, 5);
    await keyboard.press('Escape');
  });

  await test.step('a number picks, R turns, and a held Enter fires once', async () => {
    await keyboard.press('5');
    await expect(player.radio('Depth charges')).toBeChecked();
    for (const key of ['ArrowDown', 'ArrowDown', 'r']) await keyboard.press(key);
    await expect(board.cell('B1')).toHaveAccessibleName(
      'B1, unknown. Depth charges at B1: 3 cells for 2 points. It covers A1, B1, C1.',
    );
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('Enter');
    await keyboard.up('Enter');
    await expect(board.cell('C1')).toHaveAccessibleName('C1, hit');
    await player.awaitTurn();
    await expectPoints(app, 3);
  });

  await test.step('the battle is the same after a restart', async () => {
    await player.enter('G2 Sonar');
    await expect(board.cell('G2')).toHaveAccessibleName('G2, unknown, in a sonar contact');
    const before = await player.battleState();
    await app.relaunch();
    await player.resume(/^Arsenal/);
    expect(await player.battleState()).toEqual(before);
    await expectPoints(app, 0);
  });
});
