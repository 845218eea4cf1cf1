import { describe, expect, test, vi } from 'vitest';
import { mayFire, requestFrom } from '../../core/game/view';
import { refuse, unwrap } from '../../core/result';
import { seeds } from '../../core/testing';
import { parseBootstrapNodes } from './networks/dht-network';
import { begun, ended, LAYOUT, leaveBoth, met, placeBoth, RULES, shoot } from './pair/testing';
import { openApp, until } from './testing';

const turnsTold = (app) => app.heard().filter((kind) => kind === 'turn').length;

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
  expect(second.friends.list()).toMatchObject([
    { name: first.name, game: id, finished: true, wins: 0, losses: 1, unverified: 0 },
  ]);
  // The toss and one shot for the first, and the shot that did not end the game for the second.
  expect([first, second].map(turnsTold)).toEqual([2, 1]);
});

test.each([
  ['sonar keeps the turn', { weapon: 'sonar', cell: 0 }, 0],
  ['any other weapon passes it', { weapon: 'charges', cell: 12, direction: 'down' }, 1],
])('%s, though it was used while the friend was away', async (_, use, passes) => {
  const fleet = [{ ...RULES.fleet[0], weapon: use.weapon }];
  const { first, second, id } = await begun({ ...RULES, fleet });
  await leaveBoth([first, second]);
  unwrap(await first.window.fire({ ...first.request(id), ...use }));
  for (const app of [first, second]) unwrap(await app.remote.enter(id));
  await until(() => first.view(id).weaponsUsed).toMatchObject([use]);
  expect([first, second].map((app) => mayFire(app.view(id)))).toEqual([!passes, !!passes]);
  expect(second.heard().at(-1)).toBe(passes ? 'turn' : 'moved');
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

  const { code: second, game } = unwrap(await ada.remote.invite(RULES, 'anywhere'));
  ada.invitations.withdraw(game);
  expect(await cyd.remote.join(second)).toEqual(refuse('invitation-withdrawn'));
  expect(await ada.remote.join(second)).toEqual(refuse('invitation-own'));
  expect([ada.resumable(), cyd.resumable()]).toEqual([[id], []]);
});

test('a guest whose app died before it stored the game can use the invitation again', async () => {
  const { ada, ben, code, id } = await met();
  await Promise.all([ada.remote.goOffline(), ben.remote.goOffline()]);
  ben.stores.database.exec(
    "DELETE FROM games; DELETE FROM deleted_games; DELETE FROM settings WHERE name GLOB 'friend_*'",
  );
  unwrap(await ada.remote.enter(id));
  expect(unwrap(await ben.remote.join(code)).id).toBe(id);
  await placeBoth([ada, ben], id);
});

test('a shot and a resignation made while the friend is away arrive with their next game', async () => {
  const { first, second, id } = await begun();
  await second.remote.goOffline();
  await until(() => first.status().presence).toBe('away');
  expect((await shoot(first, id, 0)).remote.unanswered).toEqual([0]);
  unwrap(await first.window.resign(first.request(id)));
  expect(first.results()).toEqual([{ won: 0, disputed: 0, shots: 0 }]);
  expect([first.view(id).remote.verified, first.resumable()]).toEqual([false, [id]]);
  expect(first.friends.list()).toMatchObject([{ losses: 1, unverified: 1 }]);

  first.stores.games.deleteFinished();
  const next = unwrap(await first.remote.rematch(id)).id;
  unwrap(await first.remote.enter(next));
  unwrap(await second.remote.enter(id));
  await until(first.resumable).toEqual([next]);
  expect(first.results()).toEqual([{ won: 0, disputed: 0, shots: 1 }]);
  expect(second.view(id).outcome).toEqual({ winner: 0, resigned: true });
  await until(() => second.status().offer).toEqual({ id: next, rules: RULES });
});

describe('a new name', () => {
  const namesIn = (app, id) => app.view(id).players.map(({ name }) => name);

  test('reaches both screens, and moves no game in Resume', async () => {
    const { first, second, id } = await begun();
    const apps = [first, second];
    await leaveBoth(apps);
    const before = apps.map((app) => app.stores.games.unfinished());
    first.name = 'Nemo';
    for (const app of apps) unwrap(await app.remote.enter(id));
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
    for (const app of [first, second]) unwrap(await app.remote.enter(id));
    for (const app of [first, second]) await until(app.resumable).toEqual([]);
    const names = (app) => app.stores.database.prepare('SELECT player, friend FROM results').get();
    expect([first, second].map(names)).toEqual([
      { player: 'Nemo', friend: second.name },
      { player: second.name, friend: 'Nemo' },
    ]);
  });

  test('reaches a friend who is connected with the next game', async () => {
    const { apps, id } = await ended();
    apps[0].name = 'Captain\u00a0 Nemo';
    unwrap(await apps[0].remote.rematch(id));
    await until(() => apps[1].friends.list()).toMatchObject([{ name: 'Captain Nemo', wins: 1 }]);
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
  for (const app of apps) unwrap(await app.remote.enter(unwrap(await app.remote.rematch(id)).id));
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
    ada.friends
      .list()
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
  await first.remote.goOffline();
  second.stores.database.exec(`UPDATE games SET exchange = '{'`);
  unwrap(await first.remote.enter(id));
  await until(() => first.view(id).remote.stopped).toBe('records-differ');
});

test('records that disagree stop the game until the newer one is back', async () => {
  const { first, second, id } = await begun();
  const backup = unwrap(first.logs.load(id));
  await shoot(first, id, 9);
  await shoot(second, id, 9);
  await until(() => second.view(id).shots.length).toBe(2);
  await first.remote.goOffline();
  const [latest, theirs] = [first, second].map((app) => unwrap(app.logs.load(id)));
  first.logs.save(backup);
  unwrap(await first.remote.enter(id));
  const stopped = refuse('game-stopped', { reason: 'records-differ' });
  for (const app of [first, second])
    await until(() => app.view(id).remote.stopped).toBe('records-differ');
  expect(await first.window.fire({ ...requestFrom(first.view(id), 0), cells: [3] })).toEqual(
    stopped,
  );
  expect([first, second].map((app) => unwrap(app.logs.load(id)))).toEqual(
    [backup, theirs].map((log) => ({ ...log, stopped: 'records-differ' })),
  );

  await Promise.all([first, second].map((app) => app.remote.goOffline()));
  expect(await first.window.resign(first.request(id))).toEqual(stopped);
  expect(first.friends.list()).toMatchObject([{ finished: true }]);
  unwrap(await second.remote.enter(id));

  await first.remote.goOffline();
  first.logs.save(latest);
  unwrap(await first.remote.enter(id));
  await until(() => second.view(id).remote.stopped).toBeNull();
  await shoot(first, id, 8);
  await shoot(second, id, 8);
});

test('a move that cannot be stored waits under one steady message, and is then answered', async () => {
  const { first, second, id } = await begun();
  const apps = [first, second];
  const save = vi.spyOn(second.store, 'save');
  second.stores.database.pragma('query_only = ON');
  const before = apps.map((app) => app.told('onlineChanged').length);
  const since = (side) =>
    apps[side]
      .told('onlineChanged')
      .slice(before[side])
      .flatMap(({ friends }) => Object.values(friends));
  await shoot(first, id, 0);
  // Once for each stream, of which there may be two, and then again.
  await until(() => save.mock.calls.length).toBeGreaterThan(2);
  first.remote.sendPhrase(first.friendKey(), 'hello');
  await until(second.heard).toContain('phrase');
  expect(apps.map((app) => app.view(id).shots)).toEqual([[], []]);
  expect(since(0)).toEqual([]);
  const steady = ({ presence, trouble }) => [presence, trouble?.code].join();
  expect(new Set(since(1).map(steady))).toEqual(new Set(['here,storage-fault']));

  second.stores.database.pragma('query_only = OFF');
  await until(() => first.view(id).shots.length).toBe(1);
  await until(() => second.status()).toMatchObject({ presence: 'here', trouble: null });
  second.errors.length = 0;
});

test('the private seed is in no setting, game or event', async () => {
  const { first, id } = await begun();
  const seen = [
    first.stores.settings.read(),
    first.store.log(id),
    first.told('gameChanged'),
    first.told('onlineChanged'),
    first.told('newsArrived'),
    first.friends.list(),
  ];
  expect(JSON.stringify(seen)).not.toContain(first.store.identitySeed());
});

test.each(['', 'localhost', '127.0.0.1:0', '127.0.0.1:70000', 'a:1,b', 'http://a:1'])(
  'the entry node “%s” is refused, and never replaced by a public one',
  (typed) => expect(parseBootstrapNodes(typed)).toEqual(refuse('bad-entry-node', { typed })),
);
