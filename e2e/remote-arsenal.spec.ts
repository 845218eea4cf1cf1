import { expect } from '@playwright/test';
import { awaitAnswer, awaitMover, meet } from './support/friends.ts';
import { test } from './support/on-dht.ts';

const FLEET = [...'ABCDE'].map((row) => `${row}1 across`);

test('two friends play Arsenal, with a kill in the middle of a sonar', async ({
  pair: { hostApp, guestApp, host, guest },
}) => {
  await meet(host, guest, { reach: 'Anywhere', rules: 'Arsenal' });
  await expect(guest.text(/Air strike, Barrage, Torpedo/)).toBeVisible();
  for (const player of [host, guest]) {
    await player.press('Place fleet', 'Clear');
    await player.place(...FLEET);
    await player.press('Start battle');
  }
  const [first, second] = await awaitMover(host, guest);
  const secondApp = second === host ? hostApp : guestApp;

  await secondApp.kill();
  await first.enter('sonar H8');
  await expect(first.ownTurn).toBeHidden();
  await secondApp.launch();
  await second.press('Continue');
  for (const player of [first, second]) await player.text('Sonar at H8: clear.').first().waitFor();
  await expect(first.enemyBoard.cell('G7')).toHaveAccessibleName(/cleared by sonar/);

  for (const cell of ['J1', 'J2', 'J3', 'J4'])
    for (const [mover, waiter] of [
      [first, second],
      [second, first],
    ]) {
      await mover.awaitTurn();
      await mover.enter(cell);
      await awaitAnswer(mover, waiter, cell);
    }
  await first.awaitTurn();
  await first.enter('torpedo E10 E1');
  await second.awaitTurn();
  await second.enter('barrage D2');
  await first.awaitTurn();
  await expect(second.ownBoard.cell('E2')).toHaveAccessibleName(/, hit/);
  await expect(first.text('You have lost a weapon: Sonar.').first()).toBeVisible();

  await first.resign();
  for (const player of [first, second]) await expect(player.text('Fleet verified')).toBeVisible();
});
