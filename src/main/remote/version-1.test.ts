// The sample holds what two apps that spoke version 1 had stored. Never write it again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mayFire } from '../../core/game/view';
import { unwrap } from '../../core/result';
import { openApp, Switchboard, until } from './testing';

const FILE = join(import.meta.dirname, 'samples/version-1-under-way.json');

test('a game begun under version 1, with a shot not yet sent, goes on and is verified', async () => {
  const switchboard = new Switchboard();
  const stored = JSON.parse(readFileSync(FILE, 'utf8'));
  const apps = stored.map(({ name, identitySeed, game }) => {
    const app = openApp(switchboard, name);
    const { database } = app.stores;
    const columns = Object.keys(game);
    const values = columns.map((column) => `:${column}`);
    database.prepare(`INSERT INTO games (${columns.join()}) VALUES (${values.join()})`).run(game);
    database
      .prepare(`INSERT INTO settings VALUES ('identitySeed', json_quote(?))`)
      .run(identitySeed);
    return app;
  });
  const [{ id }, [first]] = [stored[0].game, apps];

  for (const app of apps) unwrap(await app.remote.enter(id));
  await until(() => mayFire(first.view(id))).toBe(true);
  unwrap(await first.window.fire({ ...first.request(id), cells: [1] }));

  for (const app of apps) {
    await until(app.resumable).toEqual([]);
    expect(app.view(id).remote).toMatchObject({ verified: true, dispute: null, stopped: null });
  }
  expect(apps.flatMap((app) => app.results())).toEqual([
    { won: 1, disputed: 0, shots: 2 },
    { won: 0, disputed: 0, shots: 1 },
  ]);
});
