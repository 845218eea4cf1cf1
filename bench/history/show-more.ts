import type { App } from '../../e2e/support/app.ts';
import { Player } from '../../e2e/support/player.ts';
import { ratio, spread } from '../app/figures.mjs';
import { megabytes } from '../app/processes.mjs';
import { createProfile, type Pool } from './seed.ts';
import { timeClick } from './visit.ts';

const FEW = 50;
const MOST_PRESSES = 20;
const BATCH = 24;

interface Visit {
  readonly times: number[];
  readonly memory: number;
}

interface Profile {
  readonly games: number;
  readonly app: App;
  readonly visits: Visit[];
}

/** Times each press that adds a whole batch. */
async function pressOn(app: App, games: number): Promise<Visit> {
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
  const { pid } = app.electron.process();
  const memory = process.platform === 'linux' && pid ? megabytes(pid) : NaN;
  await app.quit();
  if (app.problems.length > 0) throw new Error(app.problems.join('\n'));
  return { times, memory };
}

export async function benchShowMore(pool: Pool, rounds: number, many = 5000): Promise<void> {
  const profiles: Profile[] = [];
  try {
    for (const games of [FEW, many])
      profiles.push({ games, app: await createProfile(pool, 0, games), visits: [] });
    for (let round = 0; round < rounds; round++)
      for (const { app, games, visits } of round % 2 ? profiles.toReversed() : profiles)
        visits.push(await pressOn(app, games));
  } finally {
    for (const { app } of profiles) await app.dispose();
  }
  const presses = (size: number, from: number, to?: number): number[] =>
    profiles
      .filter(({ games }) => games === size)
      .flatMap(({ visits }) => visits.flatMap(({ times }) => times.slice(from, to)));
  const base = presses(FEW, 0);
  console.log(`Show more, ${FEW} games: ${spread(base, 'ms')}`);
  const stages = { 'first press': presses(many, 0, 1), 'later presses': presses(many, 1) };
  for (const [name, times] of Object.entries(stages)) {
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
