import type { Player } from './player.ts';

/** Fires at the first open cell of a drill, and waits for the verdict. */
export async function answerDrill(player: Player): Promise<void> {
  await player.target.waitFor();
  await player.enemyBoard.grid
    .getByRole('gridcell', { name: /unknown/ })
    .first()
    .click();
  await player.button('All odds').waitFor();
}

/** Answers a whole set of drills that take a shot, and goes on to its result. */
export async function finishSet(player: Player): Promise<void> {
  for (let left = 10; left > 0; left--) {
    await answerDrill(player);
    await player.press(left > 1 ? 'Next' : 'See the result');
  }
}

/** Puts the ship in the first gap of three cells, and waits for the verdict. */
export async function hideShip(player: Player): Promise<void> {
  await player.position.waitFor();
  // By name and not by `marks`, so that it works in the pseudo-language too.
  const water = await player.ownBoard.grid
    .getByRole('gridcell', { name: 'water' })
    .evaluateAll((cells) => cells.map((cell) => /[A-F]\d/.exec(cell.ariaLabel ?? '')?.[0]));
  const cell = [...'ABCDEF']
    .flatMap((row) => [1, 2, 3, 4].map((first) => [0, 1, 2].map((on) => `${row}${first + on}`)))
    .find((run) => run.every((each) => water.includes(each)))?.[0];
  await player.position.fill(`${cell} across`);
  await player.position.press('Enter');
  await player.press('Send Admiral hunting');
  // Admiral's hunts take some seconds even on an idle machine.
  await player.button('Next').waitFor({ timeout: 120_000 });
}
