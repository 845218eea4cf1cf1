import type { RecordedGame, RecordedSide } from './support/database.ts';
import { expect, test } from './support/fixtures.ts';
import { skipToLoss } from './support/seed.ts';

const RULE_SETS = [
  { rules: 'Classic', titles: ["Enemy's Fleet", 'Your Fleet'], size: 10, lengths: [5, 4, 3, 3, 2] },
  {
    rules: 'Battle Boats',
    titles: ['Target Tracker', 'Fleet Grid'],
    size: 8,
    lengths: [1, 1, 1, 1, 1],
  },
  {
    rules: 'Battle Boats Mixed',
    titles: ['Target Tracker', 'Fleet Grid'],
    size: 8,
    lengths: [3, 2, 2, 1, 1],
  },
];

/** What the log should say of a stored game's shots, worked out from the two fleets. */
function shotMessages({ setup, moves, player, enemy }: RecordedGame): string[] {
  return moves.flatMap((_, index) => {
    const mine = (setup.first + index) % 2 === 0;
    const [shooter, target] = mine ? [player, enemy] : [enemy, player];
    const round = Math.floor(index / 2);
    const [cell, fired] = [shooter.shots[round], shooter.shots.slice(0, round + 1)];
    const ship = target.fleet.find(({ cells }) => cells.includes(cell));
    const report = `${mine ? 'Your' : "Enemy's"} shot: ${cell}, ${ship ? 'hit' : 'miss'}.`;
    if (!ship?.cells.every((part) => fired.includes(part))) return [report];
    return [
      report,
      mine ? `You sank the enemy's ${ship.name}!` : `The enemy sank your ${ship.name}!`,
    ];
  });
}

/** The cells of a fleet that no shot has struck, each with its ship's name. */
const unstruck = ({ fleet }: RecordedSide, shots: readonly string[]): string[] =>
  fleet.flatMap(({ name, cells }) =>
    cells.filter((cell) => !shots.includes(cell)).map((cell) => `${cell}, ${name}`),
  );

for (const { rules, titles, size, lengths } of RULE_SETS)
  test(`${rules}: sinking the whole fleet wins at once @journey`, async ({ app, player }) => {
    const { enemy } = await player.newGame({ rules });
    expect(enemy.fleet.map(({ cells }) => cells.length)).toEqual(lengths);
    for (const name of titles)
      await expect(app.page.getByRole('grid', { name }).getByRole('gridcell')).toHaveCount(
        size ** 2,
      );

    await player.winGame();

    const game = await app.database.latestGame();
    expect(game.finished).toBe(true);
    expect(game.player.shots).toEqual(enemy.shipCells);
    expect(game.enemy.shots).toHaveLength(enemy.shipCells.length - 1);
    await expect(player.log).toHaveText([...shotMessages(game), 'Player wins!']);
    await expect(app.page.getByRole('list', { name: titles[0] }).getByRole('listitem')).toHaveText(
      enemy.fleet.map(({ name }) => new RegExp(`${name}\\s*, sunk`)),
    );
    await expect(player.target).toBeHidden();
  });

test('Classic: a loss reveals the enemy’s fleet as it was placed', async ({ app, player }) => {
  const { enemy } = await player.newGame({ rules: 'Classic', first: 'Computer' });
  await skipToLoss(app);

  const game = await app.database.latestGame();
  await expect(player.log).toHaveText([...shotMessages(game), 'Captain wins!']);
  expect(unstruck(game.player, game.enemy.shots)).toEqual([]);
  const survivors = unstruck(enemy, game.player.shots);
  const shown = (await player.enemyBoard.labels()).filter(
    (said) => !/, (water|miss|hit)/.test(said),
  );
  expect(survivors).not.toEqual([]);
  expect(shown.toSorted()).toEqual(survivors.toSorted());
});
