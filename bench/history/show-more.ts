import { Player } from '../../e2e/support/player.ts';
import { ratio, spread } from '../app/figures.mjs';
import { megabytes } from '../app/processes.mjs';
import { createProfile } from './seed.ts';
import { timeClick } from './visit.ts';

const FEW = 50;
const MOST_PRESSES = 20;
const BATCH = 24;

/** Times each press that adds a whole batch. */
async function pressOn(app, games) {
  const player = new Player(app);
  await app.launch();
  await player.press('Resume');
  const times = [];
  while (times.length < Math.min(MOST_PRESSES, Math.floor(games / BATCH) - 1)) {
    await player.button('Show more').scrollIntoViewIfNeeded();
    await player
      .savedGames()
      .evaluateAll((cards) => cards.forEach((card) => (card.dataset.seen = '')));
    times.push(await timeClick(player.button('Show more'), 'article:not([data-seen])', BATCH));
  }
  const memory = process.platform === 'linux' ? megabytes(app.electron.process().pid) : NaN;
  await app.quit();
  if (app.problems.length > 0) throw new Error(app.problems.join('\n'));
  return { times, memory };
}

export async function benchShowMore(pool, rounds, many = 5000) {
  const profiles = [];
  try {
    for (const games of [FEW, many])
      profiles.push({ games, app: await createProfile(pool, 0, games), visits: [] });
    for (let round = 0; round < rounds; round++)
      for (const { app, games, visits } of round % 2 ? profiles.toReversed() : profiles)
        visits.push(await pressOn(app, games));
  } finally {
    for (const { app } of profiles) await app.dispose();
  }
  const presses = ({ visits }, ...range) => visits.flatMap(({ times }) => times.slice(...range));
  const base = presses(profiles[0], 0);
  console.log(`Show more, ${FEW} games: ${spread(base, 'ms')}`);
  for (const [name, ...range] of [
    ['first press', 0, 1],
    ['later presses', 1],
  ]) {
    const times = presses(profiles[1], ...range);
    console.log(
      `Show more, ${many} games, ${name}: ${spread(times, 'ms')}, ${ratio(times, base)} (target 1.5×)`,
    );
  }
  for (const { games, visits } of profiles)
    console.log(
      `Memory afterwards, ${games} games: ${spread(
        visits.map(({ memory }) => memory),
        'MB',
      )}`,
    );
}
