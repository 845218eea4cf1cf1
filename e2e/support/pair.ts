import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, type AppOptions } from './app.ts';
import { Player } from './player.ts';

export interface Pair {
  readonly hostApp: App;
  readonly guestApp: App;
  readonly host: Player;
  readonly guest: Player;
}

function logOf({ userData }: App): string[] {
  const file = join(userData, 'battleship.log');
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
}

/** Runs `use` on two apps at their menus. It fails if either has thrown or logged anything. */
export async function withPair<T>(
  hostAt: AppOptions,
  guestAt: AppOptions,
  use: (pair: Pair) => Promise<T>,
): Promise<T> {
  const apps = [await App.create(hostAt), await App.create(guestAt)] as const;
  const [hostApp, guestApp] = apps;
  const [host, guest] = [new Player(hostApp), new Player(guestApp)];
  try {
    for (const app of apps) await app.launch();
    const result = await use({ hostApp, guestApp, host, guest });
    assert.deepEqual(
      apps.flatMap((app) => [...app.problems, ...logOf(app)]),
      [],
    );
    return result;
  } finally {
    await Promise.all(apps.map((app) => app.dispose()));
  }
}
