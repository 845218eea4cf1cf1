import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { mayFire, requestFrom } from '../../core/game/view';
import { createRandom } from '../../core/random';
import { refuse, unwrap } from '../../core/result';
import { customRules, layoutAt, seeds } from '../../core/testing';
import { parseBootstrapNodes } from './networks/dht-network';
import { openApp, Switchboard, until } from './testing';

const RULES = customRules([2], { size: 5 });
const LAYOUT = layoutAt(RULES, 'A1 across');

async function met(rules = RULES) {
  const switchboard = new Switchboard();
  const [ada, ben] = ['Ada', 'Ben'].map((name) => openApp(switchboard, name));
  const code = unwrap(await ada.remote.invite(rules, 'anywhere'));
  const { id } = unwrap(await ben.remote.join(code));
  return { switchboard, ada, ben, code, id };
}

/** Gives the two in their order of fire. */
async function placeBoth(apps, id) {
  for (const app of apps) {
    unwrap(await app.remote.meet(id));
    unwrap(await app.remote.place(id, LAYOUT));
  }
  for (const app of apps) await until(() => app.view(id).remote.stage).toBe('battle');
  return apps[0].view(id).turn === 0 ? apps : apps.toReversed();
}

async function begun(rules = RULES) {
  const { ada, ben, id } = await met(rules);
  const [first, second] = await placeBoth([ada, ben], id);
  return { first, second, id };
}

async function shoot(app, id, cell) {
  await until(() => mayFire(app.view(id))).toBe(true);
  return unwrap(await app.window.fire({ ...requestFrom(app.view(id), 0), cells: [cell] }));
}

const status = (app) => app.told('friendChanged').at(-1);

/** Two who are connected, at the end of a game. */
async function ended() {
  const { first, second, id } = await begun();
  unwrap(await first.window.resign(first.request(id)));
  for (const app of [first, second]) await until(app.resumable).toEqual([]);
  return { apps: [first, second], id };
}

const leaveBoth = (apps) => Promise.all(apps.map((app) => app.remote.leave()));

test('islands reach the friend and close their cells, and a map with no room is not offered', async () => {
  const { first, second, id } = await begun({ ...RULES, islands: [9, 24] });
  for (const app of [first, second]) expect(app.view(id).rules.islands).toEqual([9, 24]);
  await expect(shoot(first, id, 9)).rejects.toThrow(/island/);
  await shoot(first, id, 0);
  await shoot(second, id, 8);
  await shoot(first, id, 1);
  for (const app of [first, second]) await until(() => app.view(id).remote.verified).toBe(true);

  const chequered = { ...RULES, islands: seeds(12).map((index) => 2 * index + 1) };
  expect(await first.remote.invite(chequered, 'anywhere')).toMatchObject({
    code: 'islands-block-ship',
  });
});

test('a game is verified, leaves Resume, and counts for both', async () => {
  const { first, second, id } = await begun();
  await shoot(first, id, 0);
  await shoot(second, id, 9);
  await shoot(first, id, 1);
  for (const app of [first, second]) await until(app.resumable).toEqual([]);
  expect(first.view(id)).toMatchObject({
    revealed: LAYOUT,
    remote: { verified: true, dispute: null },
  });
  expect(first.results()).toEqual([{ won: 1, disputed: 0, shots: 2 }]);
  expect(second.store.friends()).toEqual([
    { name: first.name, game: id, finished: true, wins: 0, losses: 1, unverified: 0 },
  ]);
  // The toss and one shot for the first, and the shot that did not end the game for the second.
  expect([first, second].map((app) => app.told('turn').length)).toEqual([2, 1]);
});

test.each([
  ['sonar keeps the turn', { weapon: 'sonar', cell: 0 }, 0],
  ['any other weapon passes it', { weapon: 'charges', cell: 12, direction: 'down' }, 1],
])('%s, though it was used while the friend was away', async (_, use, passes) => {
  const fleet = [{ ...RULES.fleet[0], weapon: use.weapon }];
  const { first, second, id } = await begun({ ...RULES, fleet });
  await leaveBoth([first, second]);
  unwrap(await first.window.fire({ ...first.request(id), ...use }));
  for (const app of [first, second]) unwrap(await app.remote.meet(id));
  await until(() => first.view(id).weaponsUsed).toMatchObject([use]);
  expect([first, second].map((app) => mayFire(app.view(id)))).toEqual([!passes, !!passes]);
  // The first was told only of the toss.
  expect([first, second].map((app) => app.told('turn').length)).toEqual([1, passes]);
});

test('a repeated request fires once', async () => {
  const { first, second, id } = await begun();
  const turn = requestFrom(first.view(id), 0);
  await shoot(first, id, 9);
  expect((await first.window.fire({ ...turn, cells: [8] })).ok).toBe(false);
  await shoot(second, id, 9);
  await until(() => mayFire(first.view(id))).toBe(true);
  expect(await first.window.fire({ ...turn, cells: [8] })).toEqual(refuse('stale-request'));
});

test('an invitation admits one friend, once, and can be withdrawn', async () => {
  const { switchboard, ada, ben, code, id } = await met();
  const cyd = openApp(switchboard, 'Cyd');
  expect(await cyd.remote.join(code)).toEqual(refuse('invitation-used'));
  expect(unwrap(await ben.remote.join(code)).id).toBe(id);

  const second = unwrap(await ada.remote.invite(RULES, 'anywhere'));
  ada.remote.withdraw();
  expect(await cyd.remote.join(second)).toEqual(refuse('invitation-withdrawn'));
  expect(await ada.remote.join(second)).toEqual(refuse('invitation-own'));
  expect([ada.resumable(), cyd.resumable()]).toEqual([[id], []]);
});

test('a guest whose app died before it stored the game can use the invitation again', async () => {
  const { ada, ben, code, id } = await met();
  await Promise.all([ada.remote.leave(), ben.remote.leave()]);
  ben.stores.database.exec('DELETE FROM games; DELETE FROM deleted_games');
  unwrap(await ada.remote.meet(id));
  expect(unwrap(await ben.remote.join(code)).id).toBe(id);
  await placeBoth([ada, ben], id);
});

test('a shot and a resignation made while the friend is away arrive with their next game', async () => {
  const { first, second, id } = await begun();
  await second.remote.leave();
  await until(() => status(first).presence).toBe('away');
  expect((await shoot(first, id, 0)).remote.unanswered).toEqual([0]);
  unwrap(await first.window.resign(first.request(id)));
  expect(first.results()).toEqual([{ won: 0, disputed: 0, shots: 0 }]);
  expect([first.view(id).remote.verified, first.resumable()]).toEqual([false, [id]]);
  expect(first.store.friends()).toMatchObject([{ losses: 1, unverified: 1 }]);

  first.stores.games.deleteFinished();
  const next = unwrap(await first.remote.rematch(id)).id;
  unwrap(await first.remote.meet(next));
  unwrap(await second.remote.meet(id));
  await until(first.resumable).toEqual([next]);
  expect(first.results()).toEqual([{ won: 0, disputed: 0, shots: 1 }]);
  expect(second.view(id).outcome).toEqual({ winner: 0, resigned: true });
  expect(status(second).offer).toEqual({ id: next, rules: RULES });
});

test('rematches asked for at once are one game, and a new name keeps the friend', async () => {
  const { first, second, id } = await begun();
  unwrap(await first.window.resign(first.request(id)));
  await until(second.resumable).toEqual([]);
  await first.remote.leave();
  first.name = 'Captain\u00a0 Nemo';
  const ids = await Promise.all(
    [first, second].map(async (app) => unwrap(await app.remote.rematch(id)).id),
  );
  expect(ids[0]).toBe(ids[1]);
  await placeBoth([first, second], ids[0]);
  expect(second.store.friends()).toEqual([
    { name: 'Captain Nemo', game: ids[0], finished: false, wins: 1, losses: 0, unverified: 0 },
  ]);
});

describe('Play again', () => {
  const SEEDS = [1, 2, 3, 4, 5, 6];

  /** As the page does it, with a seeded pause before each step. Gives the id that the page knows. */
  async function playAgain(app, last, random, places = false) {
    const pause = async () => {
      for (let ticks = random.below(3) * random.below(4); ticks > 0; ticks--) await tick();
    };
    await pause();
    const { id } = unwrap(await app.remote.rematch(last));
    await pause();
    unwrap(await app.remote.meet(id));
    await pause();
    if (places) unwrap(await app.remote.place(id, LAYOUT));
    return id;
  }

  /** The game on the screen of a page that opened `id`. */
  const followed = (app, id) =>
    app.told('offerReplaced').reduce((now, it) => (it.id === now ? it.view.id : now), id);

  async function expectOneGame(apps, opened) {
    const held = () => new Set(apps.map((app) => app.resumable().join()));
    await until(() => held().size === 1 && apps[0].resumable().length).toBe(1);
    for (const app of apps)
      await until(() => status(app)).toMatchObject({
        presence: 'here',
        elsewhere: false,
        offer: null,
      });
    const [id] = apps[0].resumable();
    expect(apps.map((app, side) => followed(app, opened[side]))).toEqual([id, id]);
    for (const [side, app] of apps.entries()) {
      expect(app.told('gameChanged').filter(({ remote }) => remote.stopped)).toEqual([]);
      if (app.view(id).remote.stage === 'placing')
        unwrap(await app.remote.place(opened[side], LAYOUT));
    }
    for (const app of apps) await until(() => app.view(id).remote.stage).toBe('battle');
    return id;
  }

  async function offerAndDelete(app, last) {
    app.stores.games.delete(unwrap(await app.remote.rematch(last)).id);
  }

  test.each(SEEDS)('pressed by both at once makes one game (seed %i)', async (seed) => {
    const { apps, id } = await ended();
    const random = createRandom(seed);
    const opened = await Promise.all(apps.map((app) => playAgain(app, id, random)));
    await expectOneGame(apps, opened);
  });

  test('pressed again, or in the new game, leads to that same game', async () => {
    const { apps, id } = await ended();
    const next = await playAgain(apps[0], id, createRandom(1));
    for (const from of [id, next]) expect(unwrap(await apps[0].remote.rematch(from)).id).toBe(next);
    expect(apps[0].resumable()).toEqual([next]);
  });

  describe.each([true, false])('after offers were deleted (connected: %s)', (connected) => {
    test.each(SEEDS)('makes one new game (seed %i)', async (seed) => {
      const { apps, id } = await ended();
      const random = createRandom(seed);
      await leaveBoth(apps);
      // One has deleted an offer or two more than the other.
      const [fewer, more] = [random.below(2), 1 + random.below(2)];
      for (const [side, app] of apps.entries())
        for (let count = fewer + (side === seed % 2 ? more : 0); count > 0; count--)
          await offerAndDelete(app, id);
      if (connected) {
        for (const app of apps) unwrap(await app.remote.meet(id));
        for (const app of apps) await until(() => status(app).presence).toBe('here');
      }
      const opened = await Promise.all(apps.map((app) => playAgain(app, id, random, seed > 3)));
      await expectOneGame(apps, opened);
    });
  });

  test('is offered to a friend who once deleted that very offer', async () => {
    const { apps, id } = await ended();
    const [ada, ben] = apps;
    await leaveBoth(apps);
    await offerAndDelete(ada, id);
    unwrap(await ada.remote.meet(id));
    const offered = await playAgain(ben, id, createRandom(1), true);
    await until(() => status(ada).offer?.id).toBeDefined();
    expect(ben.view(status(ada).offer.id).layout).toEqual(LAYOUT);
    await expectOneGame(apps, [await playAgain(ada, id, createRandom(1)), offered]);
  });

  test.each(SEEDS)('after two different games makes one (seed %i)', async (seed) => {
    const { apps, id } = await ended();
    await leaveBoth(apps);
    const code = unwrap(await apps[0].remote.invite({ ...RULES, size: 6 }, 'anywhere'));
    const other = unwrap(await apps[1].remote.join(code)).id;
    await placeBoth(apps, other);
    unwrap(await apps[0].window.resign(apps[0].request(other)));
    for (const app of apps) await until(app.resumable).toEqual([]);
    if (seed % 2) await leaveBoth(apps);
    const random = createRandom(seed);
    const opened = await Promise.all(
      [id, other].map((last, side) => playAgain(apps[side], last, random)),
    );
    const next = await expectOneGame(apps, opened);
    expect(apps[0].view(next).rules).toEqual(apps[1].view(next).rules);
  });
});

describe('a new name', () => {
  const namesIn = (app, id) => app.view(id).players.map(({ name }) => name);

  test('reaches both screens, and moves no game in Resume', async () => {
    const { first, second, id } = await begun();
    const apps = [first, second];
    await leaveBoth(apps);
    const before = apps.map((app) => app.stores.games.unfinished());
    first.name = 'Nemo';
    for (const app of apps) unwrap(await app.remote.meet(id));
    await until(() => namesIn(first, id)).toEqual(['Nemo', second.name]);
    await until(() => namesIn(second, id)).toEqual([second.name, 'Nemo']);
    expect(apps.map((app) => app.stores.games.unfinished())).toEqual(before);
    await shoot(first, id, 9);
    expect(first.stores.games.unfinished()[0].order).toBeGreaterThan(before[0][0].order);
  });

  test('is the same in both records of a game that ended while they were apart', async () => {
    const { first, second, id } = await begun();
    await leaveBoth([first, second]);
    unwrap(await first.window.resign(first.request(id)));
    first.name = 'Nemo';
    for (const app of [first, second]) unwrap(await app.remote.meet(id));
    for (const app of [first, second]) await until(app.resumable).toEqual([]);
    const names = (app) => app.stores.database.prepare('SELECT player, friend FROM results').get();
    expect([first, second].map(names)).toEqual([
      { player: 'Nemo', friend: second.name },
      { player: second.name, friend: 'Nemo' },
    ]);
  });

  test('that the friend has not heard yet is left out of a rematch', async () => {
    const { apps, id } = await ended();
    apps[0].name = 'Nemo';
    const [next] = await Promise.all(
      apps.map(async (app) => unwrap(await app.remote.rematch(id)).id),
    );
    expect(namesIn(apps[0], next)).toEqual(namesIn(apps[1], next).toReversed());
  });
});

test('a finished game that both took out of Resume is still checked when they next meet', async () => {
  const { first, second, id } = await begun();
  const apps = [first, second];
  await leaveBoth(apps);
  for (const app of apps) {
    unwrap(await app.window.resign(app.request(id)));
    app.store.stopWaiting(id);
  }
  for (const app of apps) unwrap(await app.remote.meet(unwrap(await app.remote.rematch(id)).id));
  for (const app of apps) await until(() => app.view(id).remote.verified).toBe(true);
  for (const app of apps) expect(app.resumable()).not.toContain(id);
  expect(apps.map((app) => app.results()[0].won)).toEqual([0, 1]);
});

test('every friend is listed', async () => {
  const { ada, id } = await met();
  const game = unwrap(ada.logs.load(id));
  for (let count = 0; count < 20; count++) {
    const friend = { name: `Friend ${count}`, key: String(count).padStart(64, '0') };
    ada.logs.save({ ...game, id: crypto.randomUUID(), friend });
  }
  expect(
    ada.store
      .friends()
      .map(({ name }) => name)
      .at(-1),
  ).toBe('Ben');
});

test('a game that the friend has deleted stops, or if it has ended leaves Resume', async () => {
  const { first, second, id } = await begun();
  second.stores.games.delete(id);
  await shoot(first, id, 0);
  await until(() => first.view(id).remote.stopped).toBe('deleted');
  expect([second.resumable(), first.resumable()]).toEqual([[], [id]]);
  expect(await first.window.resign(first.request(id))).toEqual(
    refuse('game-stopped', { reason: 'deleted' }),
  );

  const other = await begun();
  other.second.stores.games.delete(other.id);
  unwrap(await other.first.window.resign(other.first.request(other.id)));
  await until(other.first.resumable).toEqual([]);
});

test('a damaged game is not called deleted', async () => {
  const { first, second, id } = await begun();
  await first.remote.leave();
  second.stores.database.exec(`UPDATE games SET exchange = '{'`);
  unwrap(await first.remote.meet(id));
  await until(() => first.view(id).remote.stopped).toBe('records-differ');
});

test('records that disagree stop the game until the newer one is back', async () => {
  const { first, second, id } = await begun();
  const backup = unwrap(first.logs.load(id));
  await shoot(first, id, 9);
  await shoot(second, id, 9);
  await until(() => second.view(id).shots.length).toBe(2);
  await first.remote.leave();
  const [latest, theirs] = [first, second].map((app) => unwrap(app.logs.load(id)));
  first.logs.save(backup);
  unwrap(await first.remote.meet(id));
  const stopped = refuse('game-stopped', { reason: 'records-differ' });
  for (const app of [first, second])
    await until(() => app.view(id).remote.stopped).toBe('records-differ');
  expect(await first.window.fire({ ...requestFrom(first.view(id), 0), cells: [3] })).toEqual(
    stopped,
  );
  expect([first, second].map((app) => unwrap(app.logs.load(id)))).toEqual(
    [backup, theirs].map((log) => ({ ...log, stopped: 'records-differ' })),
  );

  await Promise.all([first, second].map((app) => app.remote.leave()));
  expect(await first.window.resign(first.request(id))).toEqual(stopped);
  expect(first.store.friends()).toMatchObject([{ finished: true }]);
  unwrap(await second.remote.meet(id));

  await first.remote.leave();
  first.logs.save(latest);
  unwrap(await first.remote.meet(id));
  await until(() => second.view(id).remote.stopped).toBeNull();
  await shoot(first, id, 8);
  await shoot(second, id, 8);
});

test('a move that cannot be stored waits under one steady message, and is then answered', async () => {
  const { first, second, id } = await begun();
  const apps = [first, second];
  const save = vi.spyOn(second.store, 'save');
  second.stores.database.pragma('query_only = ON');
  const before = apps.map((app) => app.told('friendChanged').length);
  const since = (side) => apps[side].told('friendChanged').slice(before[side]);
  await shoot(first, id, 0);
  // Once for each stream, of which there may be two, and then again.
  await until(() => save.mock.calls.length).toBeGreaterThan(2);
  first.remote.sendPhrase('hello');
  await until(() => second.told('friendSaid')).toEqual(['hello']);
  expect(apps.map((app) => app.view(id).shots)).toEqual([[], []]);
  expect(since(0)).toEqual([]);
  const steady = ({ presence, trouble }) => [presence, trouble?.code].join();
  expect(new Set(since(1).map(steady))).toEqual(new Set(['here,storage-fault']));

  second.stores.database.pragma('query_only = OFF');
  await until(() => first.view(id).shots.length).toBe(1);
  await until(() => status(second)).toMatchObject({ presence: 'here', trouble: null });
  second.errors.length = 0;
});

test('the private seed is in no setting, game or event', async () => {
  const { first, id } = await begun();
  const seen = [first.stores.settings.read(), first.store.log(id), first.told('gameChanged')];
  expect(JSON.stringify(seen)).not.toContain(first.store.identitySeed());
});

test.each(['', 'localhost', '127.0.0.1:0', '127.0.0.1:70000', 'a:1,b', 'http://a:1'])(
  'the entry node “%s” is refused, and never replaced by a public one',
  (typed) => expect(parseBootstrapNodes(typed)).toEqual(refuse('bad-entry-node', { typed })),
);
