// Imports a file of 500 MB into the built app, and one a tenth the size, which it exports
// again. Runs on Electron's Node.
import { randomUUID } from 'node:crypto';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { App } from '../../e2e/support/app.ts';
import { chooseFromMenu } from '../../e2e/support/window.ts';
import { projectRoot } from '../../scripts/lib/process.mjs';
import { longestFreeze } from '../history/freeze.ts';

interface SampleGame {
  readonly players: object[];
  readonly fleets: string[];
}

/** In the larger file. Blank space makes up its size: 380,000 would leave next to none. */
const GAMES = Number(process.argv[2] ?? 100_000);
const BYTES = 500e6;
const SAMPLE = join(projectRoot, 'src/main/transfer/samples/version-2.json');

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

const { games: sampleGames, ...outline } = JSON.parse(await readFile(SAMPLE, 'utf8')) as {
  games: SampleGame[];
};

/** The five rule sets in turn, against an Admiral whose full memory makes each game its largest. */
function* history(count: number, bytes: number): Generator<string> {
  const ending = `],${JSON.stringify(outline).slice(1)}`;
  let written = Buffer.byteLength(ending);
  for (let index = 0; index < count; index++) {
    const game = sampleGames[index % 5] as SampleGame;
    const players = [game.players[0], { computer: 'admiral' }];
    const habits = Array.from({ length: 20 }, () => game.fleets[0]);
    const record = { ...game, id: randomUUID(), players, habits, someoneElses: false };
    const text = (index === 0 ? '{"games":[' : ',') + JSON.stringify(record);
    written += Buffer.byteLength(text);
    const blank = Math.max(0, Math.floor((bytes * (index + 1)) / count) - written);
    written += blank;
    yield text + ' '.repeat(blank);
  }
  yield ending;
}

/** Gives the peak memory of the process that does the work, in KiB. */
async function measure(app: App, kind: 'Import' | 'Export', file: string): Promise<number> {
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
  }, file);
  await chooseFromMenu(app, `${kind} games…`);
  if (kind === 'Import') await app.page.getByRole('button', { name: 'These are mine' }).click();
  const done = app.page.getByRole('button', { name: 'Done' });
  const start = performance.now();
  let [processorSeconds, peakKiB] = [0, 0];
  const freezes = await longestFreeze(app, async () => {
    while (!(await done.isVisible())) {
      const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics());
      const worker = processes.find(({ name }) => name === `Battleship ${kind.toLowerCase()}`);
      processorSeconds = Math.max(processorSeconds, worker?.cpu.cumulativeCPUUsage ?? 0);
      peakKiB = Math.max(peakKiB, worker?.memory.peakWorkingSetSize ?? 0);
      await app.page.waitForTimeout(250);
    }
  });
  const title = await app.page.getByRole('dialog').getByRole('heading').innerText();
  if (!title.startsWith(`${kind}ed`)) throw new Error(title);
  console.log(title, {
    fileMegabytes: megabytes((await stat(file)).size),
    seconds: Math.round((performance.now() - start) / 1000),
    processorSeconds: Math.round(processorSeconds),
    peakMegabytes: megabytes(peakKiB * 1024),
    longestPageFreezeMs: Math.round(freezes.page),
    longestMainFreezeMs: Math.round(freezes.main),
    loadAverage: loadavg()[0],
  });
  await done.click();
  return peakKiB;
}

/** For a file that is this share of the size limit. */
async function peakFor(share: number): Promise<number> {
  const app = await App.create();
  try {
    const file = join(app.userData, 'in.json');
    await writeFile(file, history(Math.round(GAMES * share), BYTES * share));
    await app.launch();
    const peak = await measure(app, 'Import', file);
    if (share < 1) await measure(app, 'Export', join(app.userData, 'out.json'));
    return peak;
  } finally {
    await app.dispose();
  }
}

const [tenth, whole] = [await peakFor(0.1), await peakFor(1)];
console.log(`Peak memory at the limit is ${(whole / tenth).toFixed(2)}× that at a tenth.`);
