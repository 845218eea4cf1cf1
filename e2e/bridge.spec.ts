import { expect, test } from './support/fixtures.ts';

test('the renderer is sandboxed, has no Node and runs no inline script', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getLastWebPreferences()),
  );
  expect(preferences).toMatchObject([
    { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true },
  ]);
  const leaked = await app.page.evaluate(() =>
    ['require', 'process', 'module', 'Buffer', 'global', 'ipcRenderer'].filter(
      (name) => name in window,
    ),
  );
  expect(leaked).toEqual([]);

  await app.page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.title = "ran"';
    document.head.append(script);
  });
  await expect(app.page).toHaveTitle('Battleship');
  await expect
    .poll(() => app.problems)
    .toEqual([expect.stringContaining('Content Security Policy')]);
  app.problems.length = 0;
});

test('bad arguments to the bridge are refused, and change nothing', async ({ app, player }) => {
  const { setup } = await player.newGame({ rules: 'Classic' });
  const { id, rules } = setup;
  const [layout] = setup.layouts;
  const start = { rules, level: 'cadet', first: 'player', layout };
  const turn = { id, side: 0, revision: 0 };
  const stored = () =>
    Promise.all(['games', 'settings'].map((table) => app.database.query(`SELECT * FROM ${table}`)));
  const before = await stored();

  const operations = await app.page.evaluate(() => Object.keys(window.battleship));
  const cases: [operation: string, request: unknown, code: string][] = [
    ...operations.filter((name) => name !== 'on').map((name) => [name, 42, 'bad-request'] as const),
    ['fire', undefined, 'bad-request'],
    ['fire', { ...turn, cells: ['A1'] }, 'bad-request'],
    ['fire', { ...turn, cells: [-1] }, 'bad-request'],
    ['fire', { ...turn, cells: [0.5] }, 'bad-request'],
    ['fire', { ...turn, cells: [0], by: 1 }, 'bad-request'],
    ['fire', { ...turn, cells: [100] }, 'off-board'],
    ['fire', { ...turn, cells: [0, 1] }, 'wrong-shot-count'],
    ['fire', { ...turn, id: crypto.randomUUID(), cells: [0] }, 'no-such-game'],
    ['fire', { id, cells: [0] }, 'bad-request'],
    ['fire', { ...turn, revision: 1, cells: [0] }, 'stale-request'],
    ['fire', { ...turn, side: 1, cells: [0] }, 'stale-request'],
    ['takeSeat', { ...turn, side: 1 }, 'stale-request'],
    ['deleteGame', { id: '%' }, 'bad-request'],
    ['startGame', { ...start, level: 'pirate' }, 'bad-request'],
    ['startGame', { ...start, rules: { ...rules, size: 1000 } }, 'bad-request'],
    ['startGame', { ...start, layout: layout.slice(0, 4) }, 'fleet-incomplete'],
    ['startGame', { ...start, layout: layout.map(() => layout[0]) }, 'overlap'],
    ['changeSettings', { volume: 101 }, 'bad-request'],
    ['changeSettings', { window: null }, 'bad-request'],
  ];
  for (const [operation, request, code] of cases) {
    const reply = await app.page.evaluate(
      ([operation, request]) => window.battleship[operation](request),
      [operation, request] as const,
    );
    expect(reply, `${operation}(${JSON.stringify(request)})`).toMatchObject({ ok: false, code });
  }

  expect(await stored()).toEqual(before);
  await player.fire('A1');
  await expect(player.log).toHaveCount(2);
});
