import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { ensureElectron } from '../scripts/lib/electron.mjs';
import { entryNodeArg } from '../scripts/lib/entry-node.mjs';
import { windowEnv } from '../scripts/lib/launch.mjs';
import { projectRoot } from '../scripts/lib/process.mjs';
import { IN_ENGLISH } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { seedGame, seedResignation } from './support/seed.ts';

/** They are 26 hours apart, so they never share a date. */
const ZONES = ['Etc/GMT+12', 'Etc/GMT-14'];

/** A program that starts Electron with an /etc of its own, and a way to set the time zone there. */
async function withOwnZone(folder: string) {
  const [etc, real, program] = ['etc', 'real-etc', 'electron'].map((name) => join(folder, name));
  for (const path of [etc, real]) mkdirSync(path);
  for (const name of readdirSync('/etc'))
    if (!['localtime', 'timezone'].includes(name)) symlinkSync(join(real, name), join(etc, name));
  const mounts = `mount --rbind /etc "${real}" && mount --bind "${etc}" /etc && exec "$0" "$@"`;
  const { executable } = await ensureElectron();
  writeFileSync(program, `#!/bin/sh\nexec unshare -rm sh -c '${mounts}' "${executable}" "$@"\n`, {
    mode: 0o755,
  });
  function setZone(zone: string): void {
    symlinkSync(`/usr/share/zoneinfo/${zone}`, join(etc, 'next'));
    renameSync(join(etc, 'next'), join(etc, 'localtime'));
  }
  return { program, setZone };
}

test('the daily, the periods and the CSV follow a change of time zone', async ({ app }) => {
  test.skip(spawnSync('unshare', ['-rm', 'true']).status !== 0, 'It needs a mount namespace.');
  await seedGame(app);
  await seedResignation(app);
  await app.quit();
  const [{ at }] = await app.database.query<{ at: number }>(
    'SELECT finished_at AS at FROM results',
  );
  const { program, setZone } = await withOwnZone(app.userData);
  setZone('Etc/UTC');
  const env = windowEnv();
  delete env.TZ;
  const electron = await _electron.launch({
    executablePath: program,
    args: [projectRoot, `--user-data-dir=${app.userData}`, entryNodeArg(), IN_ENGLISH],
    env,
  });
  try {
    const page = await electron.firstWindow();
    // The cards come once the menu's own requests have been answered.
    await page.getByRole('button', { name: 'Today’s challenge' }).waitFor();
    const file = join(app.userData, 'history.csv');
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);

    for (const timeZone of ZONES) {
      setZone(timeZone);
      const local = (time: number) => new Date(time).toLocaleString('sv', { timeZone });
      // The page first: see followTimeZone.
      await expect
        .poll(() => page.evaluate((time) => new Date(time).toLocaleString('sv'), at))
        .toBe(local(at));
      const before = Date.now();
      const daily = await page.evaluate(() => window.battleship.daily());
      expect([before, Date.now()].map((time) => local(time).slice(0, 10))).toContain(
        daily.value.date,
      );
      rmSync(file, { force: true });
      await page.evaluate(() =>
        window.battleship.exportHistory({
          filter: { rules: null, opponent: null, days: 2, includeAssisted: true },
          order: { column: 'date', descending: true },
        }),
      );
      expect(readFileSync(file, 'utf8')).toContain(local(at));
    }
  } finally {
    await electron.close();
  }
});
