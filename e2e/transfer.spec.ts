import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from '../scripts/lib/process.mjs';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';
import { chooseFromMenu } from './support/window.ts';

const SAMPLE = join(projectRoot, 'src/main/transfer/samples/version-1.json');

/** Playwright cannot reach the system's file dialogs, so this answers them. */
const pickFile = (app: App, filePath: string) =>
  app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, filePath);

/** Drags real files in, as the desktop would. Returns a function that lets go of them. */
async function dragIn(app: App, ...files: string[]): Promise<() => Promise<void>> {
  const devtools = await app.page.context().newCDPSession(app.page);
  const drag = { x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  const cue = app.page.getByText('Drop to import games');
  await devtools.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  // The display's own pointer can be reported this late, when a window has just opened under it.
  await app.page.dispatchEvent('body', 'pointermove');
  // A real drag says where it is several times a second.
  await expect
    .poll(async () => {
      await devtools.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
      return cue.isVisible();
    })
    .toBe(true);
  return async () => {
    await devtools.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
    await expect(cue).toBeHidden();
  };
}

async function drop(app: App, ...files: string[]): Promise<void> {
  const letGo = await dragIn(app, ...files);
  await letGo();
}

const answer = (app: App, whose = 'These are mine') =>
  app.page.getByRole('button', { name: whose }).click();

async function expectReport(app: App, title: string, text: string): Promise<void> {
  const dialog = app.page.getByRole('dialog', { name: title });
  await expect(dialog).toContainText(text, { timeout: 30_000 });
  await new Player(app).confirm('Done');
}

const stored = (app: App) =>
  app.database.query('SELECT id, started_at, played_at, play_ms, moves FROM games ORDER BY id');

test('games move to a fresh profile by menu and by drop @journey', async ({
  app,
  player,
}, testInfo) => {
  const [one, all] = [testInfo.outputPath('one.json'), testInfo.outputPath('all.json')];
  await chooseFromMenu(app, 'Export games…');
  await expectReport(app, 'Nothing was exported', 'No game is finished yet.');

  const { setup } = await player.newGame({ rules: 'Battle Boats', opponent: 'Cadet' });
  await player.fire('A1');
  await player.resign();
  await pickFile(app, one);
  await player.press('Review', 'Export game');
  await expectReport(app, 'Exported 1 game', one);
  await drop(app, SAMPLE);
  await answer(app);
  await expectReport(app, 'Imported 8 games', SAMPLE);
  await pickFile(app, all);
  await chooseFromMenu(app, 'Statistics');
  await player.press('Export', 'Export games');
  await expectReport(app, 'Exported 9 games', all);

  const fresh = await App.create();
  try {
    await fresh.launch();
    await new Player(fresh).press('Statistics');
    await pickFile(fresh, one);
    await chooseFromMenu(fresh, 'Import games…');
    await answer(fresh);
    await expectReport(fresh, 'Imported 1 game', one);
    expect((await fresh.database.latestGame()).setup).toEqual(setup);
    await drop(fresh, all);
    await answer(fresh);
    await expectReport(fresh, 'Imported 8 games', 'Skipped 1 game that you already have.');

    const history = fresh.page.getByRole('table', { name: 'Game history' });
    await expect(history.getByRole('row')).toHaveCount(10);
    await expect(history).toContainText('=1+1');
    await expect(fresh.page.getByRole('main')).toContainText('<img src=x>');
    await expect(fresh.page.locator('img[src=x]')).toHaveCount(0);
    expect(await stored(fresh)).toEqual(await stored(app));
    expect(fresh.problems).toEqual([]);
  } finally {
    await fresh.dispose();
  }
});

test('what cannot be moved is explained, and changes nothing', async ({
  app,
  player,
}, testInfo) => {
  const page = testInfo.outputPath('page.html');
  const address = app.page.url();
  await writeFile(page, '<img src=x>');
  await pickFile(app, page);
  await player.press('Statistics', 'Import games', 'These are mine');
  await expectReport(app, 'Nothing was imported', 'It is not a Battleship export');
  await drop(app, page);
  await answer(app);
  await expectReport(app, 'Nothing was imported', 'page.html');
  await drop(app, testInfo.outputDir);
  await expectReport(app, 'Nothing was imported', 'It is a folder');
  await drop(app, SAMPLE, page);
  await expectReport(app, 'Nothing was imported', 'Drop one file at a time.');
  expect(app.page.url()).toBe(address);

  const byPath = await app.page.evaluate(async (path) => {
    const attempts = [path, { path }, new File([], path)];
    const codes = [];
    for (const attempt of attempts)
      codes.push((await window.battleship.chooseDropped(attempt)).code);
    return codes;
  }, SAMPLE);
  expect(byPath).toEqual(['bad-request', 'bad-request', 'dropped-not-on-disk']);

  expect(await stored(app)).toEqual([]);

  await test.step('a long import that is cancelled, or that dies, stores nothing', async () => {
    const file = testInfo.outputPath('long.json');
    const sample = JSON.parse(await readFile(SAMPLE, 'utf8'));
    await writeFile(
      file,
      JSON.stringify({ ...sample, games: Array(20_000).fill(sample.games[4]) }),
    );
    const underWay = app.page.getByRole('progressbar', { name: /^Replayed [1-9]\S+ of 20,000/ });

    await drop(app, file);
    await answer(app);
    await underWay.waitFor();
    await player.confirm('Cancel');

    await drop(app, file);
    await answer(app);
    await underWay.waitFor();
    await app.electron.evaluate(({ app }) => {
      const { pid } = app.getAppMetrics().find(({ name }) => name === 'Battleship import');
      // A signal to 0 would go to the whole process group.
      if (pid <= 0) throw new Error('The import has no process yet.');
      process.kill(pid, 'SIGKILL');
    });
    await expectReport(app, 'Nothing was imported', 'ended early');
    expect(await stored(app)).toEqual([]);
  });
});

test('an export names a failure, replaces a file cleanly, and outlasts the window', async ({
  app,
  player,
}, testInfo) => {
  const file = testInfo.outputPath('games.json');
  await test.step('a file is taken even if the screen changes under it', async () => {
    const letGo = await dragIn(app, SAMPLE);
    await chooseFromMenu(app, 'Statistics');
    await player.button('Import games').waitFor();
    await letGo();
    await answer(app);
    await expectReport(app, 'Imported 8 games', SAMPLE);
  });

  await pickFile(app, testInfo.outputPath('gone/games.json'));
  await chooseFromMenu(app, 'Export games…');
  await expectReport(app, 'Nothing was exported', 'gone no longer exists');

  await writeFile(file, 'an earlier export');
  await app.electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
  });
  await pickFile(app, file);
  await chooseFromMenu(app, 'Export games…');
  await expectReport(app, 'Exported 8 games', file);
  expect(JSON.parse(await readFile(file, 'utf8')).games).toHaveLength(8);
  expect(await readdir(testInfo.outputDir)).toEqual(['games.json']);

  await test.step('closing the window while the history is saved as CSV finishes the file', async () => {
    await rm(testInfo.outputPath('games.json'));
    const file = testInfo.outputPath('history.csv');
    await pickFile(app, file);
    // Stands for a slow disk: the partial file is given its name only well after the quit begins.
    await app.electron.evaluate(({ app }) => {
      const files = process.getBuiltinModule('node:fs/promises');
      const { rename } = files;
      const late = new Promise((resolve) => app.once('will-quit', () => setTimeout(resolve, 1000)));
      files.rename = (from, to) => late.then(() => rename(from, to));
      process.getBuiltinModule('node:module').syncBuiltinESMExports();
    });
    await app.page.evaluate(() => {
      void window.battleship.exportHistory({
        filter: { rules: null, opponent: null, days: null, includeAssisted: true },
        order: { column: 'date', descending: true },
        form: 'commas',
      });
    });
    await expect.poll(() => readdir(testInfo.outputDir)).toEqual(['history.csv.partial']);
    await app.quit();
    expect(await readdir(testInfo.outputDir)).toEqual(['history.csv']);
    expect((await readFile(file, 'utf8')).trim().split('\r\n')).toHaveLength(9);
  });
});

test('someone else’s games are reviewed under their name, and count once they are mine', async ({
  app,
  player,
}, testInfo) => {
  const file = testInfo.outputPath('friend.json');
  const sample = JSON.parse(await readFile(SAMPLE, 'utf8'));
  await writeFile(file, JSON.stringify({ ...sample, games: [sample.games[7]] }));
  const rows = (table: string) => app.database.query(`SELECT * FROM ${table}`);
  await player.press('Statistics');
  await drop(app, file);
  await answer(app, "Someone else's");
  await expectReport(app, 'Imported 1 game', "Kept 1 game as someone else's");
  expect([await rows('known_fleets'), await rows('reviews')]).toEqual([[], []]);

  const history = app.page.getByRole('table', { name: 'Game history' });
  await history.getByRole('button', { name: /^Review/ }).click();
  await player.openFullAnalysis();
  await player.press('First shot');
  await expect(app.page.getByRole('heading', { name: /^Zoë fired at/ })).toBeVisible({
    timeout: 30_000,
  });
  await expect(app.page.getByRole('heading', { name: 'Classic: Zoë against Cadet' })).toBeVisible();
  await expect(app.page.getByRole('grid', { name: "Zoë's Fleet" })).toBeVisible();
  expect(await rows('known_fleets')).toHaveLength(1);

  await drop(app, file);
  await answer(app);
  await expectReport(app, 'Imported 1 game', 'Made 1 game yours');
  await expect
    .poll(() => rows('results'), { timeout: 30_000 })
    .toMatchObject([{ someone_elses: 0, accuracy: expect.any(Number) }]);
});

test('closing the window during an export leaves nothing', async ({ app }, testInfo) => {
  const file = testInfo.outputPath('long.json');
  const sample = JSON.parse(await readFile(SAMPLE, 'utf8'));
  const games = Array.from({ length: 2000 }, () => ({
    ...sample.games[2],
    id: crypto.randomUUID(),
  }));
  await writeFile(file, JSON.stringify({ ...sample, games }));
  await drop(app, file);
  await answer(app);
  await expectReport(app, 'Imported 2,000 games', file);
  await pickFile(app, testInfo.outputPath('games.json'));
  await chooseFromMenu(app, 'Export games…');
  await app.page.getByRole('progressbar', { name: /^Written [1-9]/ }).waitFor();
  await app.quit();
  expect(await readdir(testInfo.outputDir)).toEqual(['long.json']);
  expect(await readdir(app.userData)).not.toContain('battleship.log');
});
