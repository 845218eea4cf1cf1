import fc from 'fast-check';
import * as z from 'zod';
import { contract } from '../src/contract/operations.ts';
import { BATTLE_BOATS } from '../src/core/rules/rules.ts';
import { expect } from './support/fixtures.ts';
import { HOOKED, test } from './support/hooked.ts';
import { seedGame, seedResignation } from './support/seed.ts';

const SEED = 1;
const RUNS = 60;
/** A well-formed call to one of these would quit, or open a socket or something on the desktop. */
const LEAVES_THE_APP = /^(quit|copyText|invite|goOnline|open(?!Game|Puzzle))/;

/** Values that break careless code, and anything else that can cross the bridge. */
const junk = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    NaN,
    Infinity,
    -1,
    0.5,
    2 ** 53,
    100,
    '',
    '\0',
    '\ud800',
    "' OR 1 --",
  ),
  fc.constantFrom('x'.repeat(10_001), Array(1000).fill(0), new Uint8Array(4), { length: 1e9 }),
  fc.uuid(),
  fc.anything({ maxDepth: 2, withBigInt: true, withDate: true }),
);

/** `value` with one part, at any depth, replaced by junk. */
function spoilt(value: unknown): fc.Arbitrary<unknown> {
  const parts = typeof value === 'object' && value ? Object.entries(value) : [];
  const inside = parts.map(([key, part]) =>
    spoilt(part).map((bad) => Object.assign(structuredClone(value as object), { [key]: bad })),
  );
  return inside.length > 0 ? fc.oneof(junk, ...inside) : junk;
}

test('every operation refuses malformed arguments, and no game changes', async ({
  app,
  player,
}) => {
  await app.launch(HOOKED);
  await seedGame(app, BATTLE_BOATS);
  await seedResignation(app);
  const { setup } = await player.newGame({ rules: 'Classic' });
  const stored = () =>
    Promise.all(
      ['games', 'settings', 'known_fleets', 'puzzles'].map((table) =>
        app.database.query(`SELECT * FROM ${table}`),
      ),
    );

  await test.step('each wrong request is refused for its own reason', async () => {
    const { id, rules } = setup;
    const [layout] = setup.layouts;
    const start = { rules, level: 'cadet', first: 'player', layout };
    const turn = { id, side: 0, revision: 0 };
    const before = await stored();
    const operations = await app.page.evaluate(() => Object.keys(window.battleship));
    const cases: [operation: string, request: unknown, code: string][] = [
      ...operations
        .filter((name) => name !== 'on')
        .map((name) => [name, 42, 'bad-request'] as const),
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
      ['startPuzzle', { size: 7, grade: 'easy' }, 'bad-request'],
      ['enterPuzzle', { text: '1'.repeat(10_000) }, 'puzzle-too-long'],
      ['markPuzzle', { id, revision: 0, move: { kind: 'undo' } }, 'no-such-puzzle'],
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
  });
  await player.fire('A1');
  await expect(player.log).toHaveCount(2);

  const filter = { rules: null, opponent: null, days: 7, includeAssisted: true };
  /** Good values by field name, so that a request can be wrong in just one place. */
  const good: Record<string, unknown> = {
    ...{ id: setup.id, rules: setup.rules, layouts: setup.layouts, layout: setup.layouts[0] },
    ...{ level: 'cadet', first: 'player', names: ['Ada', 'Zoë'], date: '2026-01-15', cells: [5] },
    ...{
      code: 'code',
      text: 'text',
      limit: 1,
      shot: 0,
      page: 0,
      volume: 5,
      houseRules: [setup.rules],
    },
    ...{ side: 0, revision: 1 },
    ...{ size: 6, grade: 'easy', move: { kind: 'undo' }, running: true },
    ...{ filter, order: { column: 'date', descending: true }, days: 7, includeAssisted: true },
  };
  const operations = Object.entries(contract).map(([name, { request: schema }]) => {
    const fields = Object.entries<z.ZodType>(schema instanceof z.ZodObject ? schema.shape : {});
    const example = Object.fromEntries(
      fields.map(([key, field]) => [
        key,
        [good[key], null].find((value) => field.safeParse(value).success),
      ]),
    );
    const requests = fc.sample(spoilt(example), { seed: SEED, numRuns: RUNS });
    const fits = (request: unknown) => schema.safeParse(request).success;
    return {
      name,
      // The first few are malformed whatever the schema says, which catches one that is too lax.
      malformed: [
        42,
        [example],
        { ...example, extra: 1 },
        ...requests.filter((request) => !fits(request)),
      ],
      odd: requests.filter(fits),
    };
  });
  const send = (name: string, requests: unknown[]) =>
    app.page.evaluate(
      ([name, requests]) =>
        Promise.all(requests.map((request) => window.battleship[name](request))),
      [name, requests] as const,
    );

  const before = await stored();
  for (const { name, malformed } of operations) {
    const replies = await send(name, malformed);
    expect(
      malformed.filter((_, index) => replies[index].code !== 'bad-request'),
      name,
    ).toEqual([]);
  }
  expect(await stored()).toEqual(before);
  await player.fire('A2');

  // These fit their schema by chance, so they may do something, but none may throw.
  for (const { name, odd } of operations.filter(({ name }) => !LEAVES_THE_APP.test(name))) {
    const replies = await send(name, odd);
    expect(
      odd.filter((_, index) => replies[index].code === 'failure'),
      name,
    ).toEqual([]);
  }
  const [{ value: saved }] = await send('unfinishedGames', [{}]);
  expect(saved.filter(({ view }) => !view.ok)).toEqual([]);
});
