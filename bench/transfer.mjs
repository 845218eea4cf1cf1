// Imports a long history into the built app and exports it again. Runs on Electron's Node.
import { randomUUID } from 'node:crypto';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { App } from '../e2e/support/app.ts';
import { chooseFromMenu } from '../e2e/support/window.ts';
import { projectRoot } from '../scripts/lib/process.mjs';

const GAMES = Number(process.argv[2] ?? 100_000);
const SAMPLE = join(projectRoot, 'src/main/transfer/samples/version-1.json');
const megabytes = (bytes) => Math.round(bytes / 1e6);

/** The five rule sets in turn, against an Admiral whose full memory makes each game its largest. */
async function history() {
  const sample = JSON.parse(await readFile(SAMPLE, 'utf8'));
  const games = Array.from({ length: GAMES }, (_, index) => {
    const game = sample.games[index % 5];
    const players = [game.players[0], { computer: 'admiral' }];
    return { ...game, id: randomUUID(), players, habits: Array(20).fill(game.fleets[0]) };
  });
  return { ...sample, games };
}

/** Asks the page for its settings all the while, which needs both it and the main process awake. */
async function measure(app, item, file) {
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, file);
  const done = app.page.getByRole('button', { name: 'Done' });
  const start = performance.now();
  let [slowestMs, processorSeconds, peakKiB] = [0, 0, 0];
  await chooseFromMenu(app, item);
  while (!(await done.isVisible())) {
    const asked = performance.now();
    await app.page.evaluate('battleship.readSettings()');
    slowestMs = Math.max(slowestMs, performance.now() - asked);
    const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics());
    const worker = processes.find(({ name }) => name?.startsWith('Battleship '));
    processorSeconds = Math.max(processorSeconds, worker?.cpu.cumulativeCPUUsage ?? 0);
    peakKiB = Math.max(peakKiB, worker?.memory.peakWorkingSetSize ?? 0);
    await app.page.waitForTimeout(250);
  }
  console.log(await app.page.getByRole('dialog').getByRole('heading').innerText(), {
    seconds: Math.round((performance.now() - start) / 1000),
    processorSeconds: Math.round(processorSeconds),
    peakMegabytes: megabytes(peakKiB * 1024),
    slowestAnswerMs: Math.round(slowestMs),
    fileMegabytes: megabytes((await stat(file)).size),
    loadAverage: loadavg()[1],
  });
  await done.click();
}

const app = await App.create();
try {
  const [indented, exported] = ['in.json', 'out.json'].map((name) => join(app.userData, name));
  await writeFile(indented, JSON.stringify(await history(), null, 4).replaceAll('\n', '\r\n'));
  await app.launch();
  await measure(app, 'Import games…', indented);
  await measure(app, 'Export games…', exported);
} finally {
  await app.dispose();
}
