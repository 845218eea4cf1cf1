import { expect, test } from 'vitest';
import { mayFire, turnOf } from '../../core/game/view';
import { refuse, unwrap } from '../../core/result';
import { customRules, layoutAt } from '../../core/testing';
import { parseEntryNodes } from './networks/anywhere';
import { openApp, Switchboard, until } from './testing';

const RULES = customRules([2], { size: 5 });
const LAYOUT = layoutAt(RULES, 'A1 across');

async function met() {
  const switchboard = new Switchboard();
  const [ada, ben] = ['Ada', 'Ben'].map((name) => openApp(switchboard, name));
  const code = unwrap(await ada.remote.invite(RULES, 'anywhere'));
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

async function begun() {
  const { ada, ben, id } = await met();
  const [first, second] = await placeBoth([ada, ben], id);
  return { first, second, id };
}

async function shoot(app, id, cell) {
  await until(() => mayFire(app.view(id))).toBe(true);
  return unwrap(await app.remote.fire(turnOf(app.view(id), 0), [cell]));
}

const status = (app) => app.told('friendChanged').at(-1);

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
    { name: first.name, game: id, finished: true, wins: 0, losses: 1 },
  ]);
  // The toss and one shot for the first, and the shot that did not end the game for the second.
  expect([first, second].map((app) => app.told('turn').length)).toEqual([2, 1]);
});

test('a repeated request fires once', async () => {
  const { first, second, id } = await begun();
  const turn = turnOf(first.view(id), 0);
  await shoot(first, id, 9);
  expect((await first.remote.fire(turn, [8])).ok).toBe(false);
  await shoot(second, id, 9);
  await until(() => mayFire(first.view(id))).toBe(true);
  expect(await first.remote.fire(turn, [8])).toEqual(refuse('stale-request'));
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
  unwrap(await first.remote.resign(id));
  expect(first.results()).toEqual([{ won: 0, disputed: 0, shots: 0 }]);
  expect([first.view(id).remote.verified, first.resumable()]).toEqual([false, [id]]);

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
  unwrap(await first.remote.resign(id));
  await until(second.resumable).toEqual([]);
  await first.remote.leave();
  first.name = 'Captain\u00a0 Nemo';
  const ids = await Promise.all(
    [first, second].map(async (app) => unwrap(await app.remote.rematch(id)).id),
  );
  expect(ids[0]).toBe(ids[1]);
  await placeBoth([first, second], ids[0]);
  expect(second.store.friends()).toEqual([
    { name: 'Captain Nemo', game: ids[0], finished: false, wins: 1, losses: 0 },
  ]);
});

test('a game that the friend has deleted stops, or if it has ended leaves Resume', async () => {
  const { first, second, id } = await begun();
  second.stores.games.delete(id);
  await shoot(first, id, 0);
  await until(() => first.view(id).remote.stopped).toBe('deleted');
  expect([second.resumable(), first.resumable()]).toEqual([[], [id]]);
  expect(await first.remote.resign(id)).toEqual(refuse('game-stopped', { reason: 'deleted' }));

  const other = await begun();
  other.second.stores.games.delete(other.id);
  unwrap(await other.first.remote.resign(other.id));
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
  const backup = unwrap(first.exchanges.load(id));
  await shoot(first, id, 9);
  await shoot(second, id, 9);
  await until(() => second.view(id).shots.length).toBe(2);
  await first.remote.leave();
  const [latest, theirs] = [first, second].map((app) => unwrap(app.exchanges.load(id)));
  first.exchanges.save(backup);
  unwrap(await first.remote.meet(id));
  const stopped = refuse('game-stopped', { reason: 'records-differ' });
  for (const app of [first, second])
    await until(() => app.view(id).remote.stopped).toBe('records-differ');
  expect(await first.remote.fire(turnOf(first.view(id), 0), [3])).toEqual(stopped);
  expect([first, second].map((app) => unwrap(app.exchanges.load(id)))).toEqual(
    [backup, theirs].map((exchange) => ({ ...exchange, stopped: 'records-differ' })),
  );

  await Promise.all([first, second].map((app) => app.remote.leave()));
  expect(await first.remote.resign(id)).toEqual(stopped);
  expect(first.store.friends()).toMatchObject([{ finished: true }]);
  unwrap(await second.remote.meet(id));

  await first.remote.leave();
  first.exchanges.save(latest);
  unwrap(await first.remote.meet(id));
  await until(() => second.view(id).remote.stopped).toBeNull();
  await shoot(first, id, 8);
  await shoot(second, id, 8);
});

test('a move that cannot be stored is not answered, and comes again', async () => {
  const { first, second, id } = await begun();
  second.stores.database.pragma('query_only = ON');
  await shoot(first, id, 0);
  await until(() => second.errors.length).toBeGreaterThan(0);
  expect([first, second].map((app) => app.view(id).shots)).toEqual([[], []]);
  second.stores.database.pragma('query_only = OFF');
  await until(() => first.view(id).shots.length).toBe(1);
  second.errors.length = 0;
});

test('the private seed is in no setting, game or event', async () => {
  const { first, id } = await begun();
  const seen = [first.stores.settings.read(), first.store.exchange(id), first.told('gameChanged')];
  expect(JSON.stringify(seen)).not.toContain(first.store.identitySeed());
});

test.each(['', 'localhost', '127.0.0.1:0', '127.0.0.1:70000', 'a:1,b', 'http://a:1'])(
  'the entry node “%s” is refused, and never replaced by a public one',
  (typed) => expect(parseEntryNodes(typed)).toEqual(refuse('bad-entry-node', { typed })),
);
