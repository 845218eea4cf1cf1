import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './support/app.ts';
import { edit, named, RELEASED_SAMPLE as SAMPLE } from './support/files.ts';
import { expect } from './support/fixtures.ts';
import { answerDialog, holdRepair, HOOKED, skipWaits, test } from './support/hooked.ts';
import { seedGame } from './support/seed.ts';

async function damageTable(app: App, table: string): Promise<Buffer> {
  const [{ start, size }] = await app.database.query<{ start: number; size: number }>(
    `SELECT pgoffset AS start, pgsize AS size FROM dbstat WHERE name = '${table}'`,
  );
  return edit(app.database.file, (bytes) => bytes.fill(0, start, start + size));
}

const setAside = (app: App): Buffer =>
  readFileSync(join(named(app.userData, 'damaged-')[0], 'battleship.db'));

const dialogsOpen = (app: App) => app.electron.evaluate(() => globalThis.desktop.dialogs.length);

test('Repair is the default, needs no backup, and leads straight into play @journey', async ({
  app,
  player,
}) => {
  copyFileSync(SAMPLE, app.database.file);
  const damaged = await damageTable(app, 'settings');

  await app.start(HOOKED);
  const { buttons, defaultId } = await answerDialog(app, 'Repair');
  expect(buttons[defaultId]).toBe('Repair');
  const { message, detail } = await answerDialog(app, 'OK');
  expect(message).toBe('Repair kept 7 games, but could not recover everything else.');
  expect(detail).toContain('Lost, in whole or in part: your settings and your presets.');
  await app.awaitMenu();
  await player.press('Continue');
  await player.awaitTurn();
  await player.fire('J10');
  expect(await app.database.games()).toHaveLength(7);
  expect(setAside(app).equals(damaged)).toBe(true);
});

test('a repair shows its progress, and one that is killed half way is offered again', async ({
  app,
}) => {
  copyFileSync(SAMPLE, app.database.file);
  const damaged = edit(app.database.file, (bytes) => bytes.fill(0, 0, 16));

  await app.start(HOOKED);
  await holdRepair(app);
  await answerDialog(app, 'Repair');
  const page = await app.electron.firstWindow();
  await expect(page.getByRole('progressbar', { name: 'Repair' })).toBeVisible();
  await app.kill();
  expect(readFileSync(app.database.file).equals(damaged)).toBe(true);

  await app.start(HOOKED);
  await answerDialog(app, 'Repair');
  expect((await answerDialog(app, 'OK')).message).toContain('kept 7 games');
  await app.awaitMenu();
  expect(named(app.userData, 'battleship.db.')).toEqual([]);
});

test('damage at launch: the file is set aside, and the automatic backup restored', async ({
  app,
  player,
}) => {
  const { file } = app.database;
  await app.launch(HOOKED);
  await player.newGame();
  await player.fire('A1');
  const backedUp = await player.battleState();
  await skipWaits(app);
  await expect.poll(() => named(join(app.userData, 'backups'), 'auto-')).toHaveLength(1);
  await player.fire('A2');
  await app.kill();
  const wal = readFileSync(`${file}-wal`);
  writeFileSync(file, '');

  await app.start(HOOKED);
  const { message, detail } = await answerDialog(app, 'Restore backup');
  await app.awaitMenu();

  const [aside] = named(app.userData, 'damaged-');
  expect(message).toBe('The file of saved games is damaged or missing.');
  expect(detail).toContain(aside);
  expect(readFileSync(join(aside, 'battleship.db-wal')).equals(wal)).toBe(true);
  await player.press('Continue');
  await player.awaitTurn();
  expect(await player.battleState()).toEqual(backedUp);
});

test('damage with no backup: Quit changes nothing, or play starts afresh', async ({
  app,
  player,
}) => {
  const { file } = app.database;
  copyFileSync(SAMPLE, file);
  const damaged = edit(file, (bytes) => bytes.fill('x', 0, 100));

  await app.start(HOOKED);
  expect((await answerDialog(app, 'Quit')).buttons).toEqual([
    'Repair',
    'Start with no games',
    'Quit',
  ]);
  await app.exited();

  await app.start(HOOKED);
  await answerDialog(app, 'Start with no games');
  await app.awaitMenu();
  await player.newGame();
  expect(await app.database.games()).toHaveLength(1);
  const [aside] = named(app.userData, 'damaged-');
  expect(readFileSync(join(aside, 'battleship.db')).equals(damaged)).toBe(true);
});

test('an emptied file with no backup is not passed off as a first launch', async ({ app }) => {
  writeFileSync(app.database.file, '');
  await app.start(HOOKED);
  await answerDialog(app, 'Repair');
  expect((await answerDialog(app, 'OK')).message).toBe(
    'Repair kept 0 games, and lost an unknown number.',
  );
  await app.awaitMenu();
});

for (const [remedy, games] of [
  ['Repair', 8],
  ['Restore backup', 7],
] as const)
  test(`damage found in use: after ${remedy}, the same window plays on`, async ({
    app,
    player,
  }) => {
    copyFileSync(SAMPLE, app.database.file);
    // This also migrates the sample, and so leaves it as a backup.
    await app.launch();
    await seedGame(app);
    await app.quit();
    const damaged = await damageTable(app, 'reviews');

    await app.launch(HOOKED);
    await player.press('Statistics');
    await answerDialog(app, remedy);
    if (remedy === 'Repair') await answerDialog(app, 'OK');
    await app.page.getByRole('heading', { name: 'Battleship' }).waitFor();
    await player.press('Continue');
    await player.awaitTurn();
    await player.fire('J10');
    expect(await app.database.games()).toHaveLength(games);
    expect(setAside(app).equals(damaged)).toBe(true);
  });

test('backups that keep failing are reported once, and an uncaught error is logged', async ({
  app,
}) => {
  await app.launch(HOOKED);
  mkdirSync(join(app.userData, 'backups/unfinished.tmp'), { recursive: true });
  async function failOnce(): Promise<void> {
    await skipWaits(app);
    await expect.poll(() => app.electron.evaluate(() => globalThis.desktop.waits.size)).toBe(1);
  }

  await failOnce();
  expect(await dialogsOpen(app)).toBe(0);
  await failOnce();
  expect((await answerDialog(app, 'OK')).message).toBe('Battleship cannot make backups');
  await failOnce();
  expect(await dialogsOpen(app)).toBe(0);

  await test.step('an error that nothing catches in the main process reaches the log', async () => {
    await app.electron.evaluate(() => {
      void Promise.reject(new Error('Nobody waited'));
      setImmediate(() => {
        throw new Error('Nobody caught');
      });
    });
    await expect
      .poll(() =>
        named(app.userData, 'battleship.log')
          .map((log) => readFileSync(log, 'utf8'))
          .join(),
      )
      .toMatch(/Nobody waited.*Nobody caught/s);
  });
});
