// Kills the app again and again in the middle of play, and checks what each next launch finds.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type Random } from '../../src/core/random.ts';
import type { App } from './app.ts';

/** A move that lacks only its last press. */
export interface ReadyMove {
  press(): Promise<void>;
  awaitShown(): Promise<void>;
}

export interface Findings {
  /** How many shots or marks had been on screen, and are saved. */
  readonly checked: number;
  /** The kill fell after a move was saved and before it was seen. */
  readonly savedNotShown: boolean;
  readonly finished: boolean;
}

/** One kind of play, followed across launches. */
export interface Scenario {
  /** From the menu into a new game. */
  start(): Promise<void>;
  /** Gives nothing once the game's ending is on screen. */
  prepareMove(): Promise<ReadyMove | undefined>;
  /** From the menu after a kill. Throws if anything shown was lost, and resumes unless it had finished. */
  recover(): Promise<Findings>;
}

export type MakeScenario = (app: App, random: Random) => Scenario;

/** The findings, summed over the kills. */
export type KillTally = Record<'kills' | keyof Findings, number>;

const MOST_WHOLE_MOVES = 3;
/** Long enough for a move and the computer's reply. Short waits are the likeliest. */
const LONGEST_WAIT_MS = 250;

/** Plays a few moves, and kills the app during the next, or at the ending if that comes first. */
async function playUntilKilled(app: App, scenario: Scenario, random: Random): Promise<void> {
  let move = await scenario.prepareMove();
  for (let left = 1 + random.below(MOST_WHOLE_MOVES); move && left > 0; left--) {
    await move.press();
    await move.awaitShown();
    move = await scenario.prepareMove();
  }
  let alive = true;
  let pressed: Promise<unknown> | undefined;
  await app.kill(async () => {
    pressed = move?.press().catch((error) => alive && app.problems.push(String(error)));
    await sleep(random.fraction() ** 2 * LONGEST_WAIT_MS);
    alive = false;
  });
  await pressed;
}

/**
 * Takes an app at its menu. The seed sets the moves and the delays. Where a delay ends in the app's
 * work is left to chance.
 */
export async function killRepeatedly(
  app: App,
  makeScenario: MakeScenario,
  count: number,
  seed: number,
  onKill?: (tally: KillTally) => void,
): Promise<KillTally> {
  const random = createRandom(seed);
  const scenario = makeScenario(app, random);
  const tally = { kills: 0, checked: 0, savedNotShown: 0, finished: 0 };
  let found: Findings | undefined;
  while (tally.kills < count) {
    if (!found || found.finished) await scenario.start();
    await playUntilKilled(app, scenario, random);
    await app.launch();
    found = await scenario.recover();
    assert.deepEqual(app.problems, []);
    tally.kills++;
    tally.checked += found.checked;
    tally.savedNotShown += Number(found.savedNotShown);
    tally.finished += Number(found.finished);
    onKill?.(tally);
  }
  assert.deepEqual(await app.database.query('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  return tally;
}
