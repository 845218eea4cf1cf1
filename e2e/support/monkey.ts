// Uses the app at random, and checks it after every step.
import { join } from 'node:path';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { projectRoot } from '../../scripts/lib/process.mjs';
import type { App } from './app.ts';
import { check, type Scene } from './monkey-checks.ts';
import { Hands } from './monkey-hands.ts';

/** How many steps were taken, and how many of them ended in each kind of place. */
export type MonkeyTally = Record<
  'steps' | 'battle' | 'ending' | 'review' | 'mission' | 'puzzle',
  number
>;

const STEPS_SHOWN = 25;

/** Stands in for all that reaches outside the window, until the function that it gives is called. */
async function confine(app: App): Promise<() => Promise<void>> {
  const files = {
    saved: join(app.userData, 'saved-by-the-monkey'),
    opened: join(projectRoot, 'src/main/transfer/samples/version-1.json'),
  };
  const release = await app.electron.evaluateHandle((electron, files) => {
    const { app, clipboard, dialog, ipcMain } = electron;
    dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: files.saved });
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [files.opened] });
    dialog.showMessageBox = () => Promise.resolve({ response: 0, checkboxChecked: false });
    // Other tests share the clipboard, and a key may find its way to Quit.
    Object.assign(clipboard, { writeText: () => undefined });
    // No page is served to a phone, even where no namespace could be made.
    for (const name of ['invitePhone', 'hostPhoneGame']) {
      ipcMain.removeHandler(name);
      ipcMain.handle(name, () => ({ ok: false, code: 'no-private-network' }));
    }
    const quit = app.quit.bind(app);
    app.quit = () => undefined;
    return () => void (app.quit = quit);
  }, files);
  // An app that has died needs no release, and the cause of its death must not be hidden.
  return () => release.evaluate((release) => release()).catch(() => undefined);
}

/** What to do next, each entry as often as its weight. */
function choices(hands: Hands, { game, ended, inDialog, title, puzzleId, solved }: Scene) {
  const fighting = game && !ended && !inDialog;
  const puzzling = puzzleId && !solved && !inDialog;
  const reviewing = title.startsWith('Review');
  const weights: [number, () => Promise<void>][] = [
    [fighting ? 50 : 0, async () => game && hands.shoot(game)],
    [puzzling ? 10 : 0, hands.puzzleHint],
    [fighting || puzzling ? 0 : reviewing ? 2 : 14, hands.onward],
    [ended && !inDialog ? 15 : 0, hands.review],
    [fighting ? 2 : 9, hands.control],
    [5, hands.cell],
    [9, hands.key],
    [1, hands.oddText],
    [reviewing || puzzleId ? 4 : 1, hands.command],
  ];
  return weights.flatMap(([weight, act]) => Array.from({ length: weight }, () => act));
}

/**
 * Goes on until `isEnough`. The seed settles the monkey's choices, but not the fleets that the app
 * shuffles, so a failure gives its last steps too.
 */
export async function runMonkey(
  app: App,
  seed: number,
  isEnough: (tally: MonkeyTally) => boolean,
): Promise<MonkeyTally> {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const hands = new Hands(app, () => uniformFloat64(generator));
  const tally = { steps: 0, battle: 0, ending: 0, review: 0, mission: 0, puzzle: 0 };
  const release = await confine(app);
  try {
    let scene = await check(app);
    while (!isEnough(tally)) {
      tally.steps++;
      hands.diary.push(`Step ${tally.steps}, on “${scene.title}”:`);
      const acts = choices(hands, scene);
      const count = hands.pick([1, 1, 1, 1, 1, 1, 2, 3]);
      if (count === 1) await hands.pick(acts)();
      else await hands.inHaste(Array.from({ length: count }, () => hands.pick(acts)));
      scene = await check(app);
      if (scene.game) tally[scene.ended ? 'ending' : 'battle']++;
      else if (scene.title.startsWith('Review')) tally.review++;
      else if (scene.puzzleId) tally.puzzle++;
      if (scene.game?.setup.mission) tally.mission++;
    }
    return tally;
  } catch (cause) {
    const steps = hands.diary.join(' ').split(/ (?=Step \d+, )/);
    const lines = [`Seed ${seed}: ${String(cause)}`, ...steps.slice(-STEPS_SHOWN)];
    throw new Error(lines.join('\n'), { cause });
  } finally {
    await release();
  }
}
