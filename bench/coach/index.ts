// Times a review and the drills in the built app. docs/developers/benchmarks.md gives the method.
import { parseArgs } from 'node:util';
import type { App } from '../../e2e/support/app.ts';
import { Player } from '../../e2e/support/player.ts';
import { main, notice, SetupError } from '../../scripts/lib/process.mjs';
import { describeMachine, spread } from '../app/figures.mjs';
import { createPool, createProfile, unreviewOldest } from '../history/seed.ts';
import { timeClick } from '../history/visit.ts';

/** Times in milliseconds, by measure. */
type Samples = Record<string, number[]>;

/** A new player's mixed set has so many drills that take a shot before the first about hiding. */
const DRILLS = 4;
/** Less time than anyone takes to read an answer. */
const READING_MS = 1000;

const FIRST_SCREEN = '[role=grid]';
/** The lesson comes with the moments and their reasons. */
const WHOLE_REVIEW = '[aria-label="Lesson"] h3';

/** Milliseconds to `selector`, in a review of a Classic game that has none stored. */
async function timeReview(app: App, selector: string): Promise<number> {
  await app.launch();
  await new Player(app).press('Statistics');
  const row = app.page.getByRole('table', { name: 'Game history' }).locator('tbody tr');
  await row.waitFor();
  // Only now, or Statistics would start on it in the background.
  unreviewOldest(app);
  const time = await timeClick(row.getByRole('button').first(), selector);
  await app.page.locator(WHOLE_REVIEW).waitFor();
  await app.quit();
  return time;
}

async function timeDrills(app: App): Promise<Samples> {
  const player = new Player(app);
  await app.launch();
  const first = await timeClick(player.button('Training'), '[role=grid]');
  const next = [];
  for (let drill = 1; drill < DRILLS; drill++) {
    await app.page.locator('[role=gridcell][aria-label$="unknown"]').first().click();
    await player.button('Next').waitFor();
    await app.page.waitForTimeout(READING_MS);
    next.push(await timeClick(player.button('Next'), 'input[type=text]:enabled'));
  }
  await app.quit();
  return { 'First drill': [first], 'Next drill': next };
}

await main(async (args) => {
  const { values } = parseArgs({ args, options: { rounds: { type: 'string', default: '5' } } });
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1)
    throw new SetupError('Usage: npm run bench -- coach [--rounds 1 or more]');

  const pool = await createPool();
  const app = await createProfile(pool, 1);
  const samples: Samples = {};
  try {
    for (let round = 1; round <= rounds; round++) {
      notice(`Round ${round} of ${rounds}.`);
      const times = {
        'Review, first screen': [await timeReview(app, FIRST_SCREEN)],
        'Review, whole': [await timeReview(app, WHOLE_REVIEW)],
        ...(await timeDrills(app)),
      };
      for (const [name, taken] of Object.entries(times)) (samples[name] ??= []).push(...taken);
    }
    if (app.problems.length > 0) throw new Error(app.problems.join('\n'));
  } finally {
    await app.dispose();
    await pool.app.dispose();
  }
  for (const [name, times] of Object.entries(samples))
    console.log(`${name}: ${spread(times, 'ms')}`);
  console.log(`Electron ${process.versions.electron}, ${describeMachine()}. Medians, with ranges.`);
});
