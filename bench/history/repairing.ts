import { closeSync, openSync, writeSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { answerDialog, HOOKED } from '../../e2e/support/hooked.ts';
import { Player } from '../../e2e/support/player.ts';
import { longestFreeze } from './freeze.ts';
import { createProfile, type Pool } from './seed.ts';

const PAGE_BYTES = 4096;

/** Leaves a file that opens, and fails in Statistics. */
function damageIndex(file: string): void {
  const database = new Sqlite(file);
  const root = database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'tallies'");
  const page = root.pluck().get() as number;
  database.close();
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, (page - 1) * PAGE_BYTES);
  closeSync(descriptor);
}

export async function benchRepairing(pool: Pool, games = 100_000): Promise<void> {
  const app = await createProfile(pool, games);
  try {
    damageIndex(app.database.file);
    await app.launch(HOOKED);
    await new Player(app).press('Statistics');
    await answerDialog(app, 'Repair');
    const start = performance.now();
    // The page is loaded anew for the repair, and a meter would not outlive that.
    await app.page.getByRole('progressbar', { name: 'Repair' }).waitFor({ timeout: 600_000 });
    const freezes = await longestFreeze(app, async () => {
      while (!(await app.electron.evaluate(() => globalThis.desktop.dialogs.length)))
        await setTimeout(200);
    });
    const seconds = Math.round((performance.now() - start) / 1000);
    console.log(`${(await answerDialog(app, 'OK')).message} It took ${seconds} s.`);
    for (const place of ['page', 'main'] as const)
      console.log(
        `Longest freeze, ${place}, repairing: ${Math.round(freezes[place])} ms (target 100 ms)`,
      );
  } finally {
    await app.dispose();
  }
}
