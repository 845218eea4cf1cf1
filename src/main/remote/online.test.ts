import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { refuse, unwrap } from '../../core/result';
import { MAX_INVITATIONS } from '../store/invitations';
import { begun, ended, LAYOUT, leaveBoth, met, placeBoth, RULES, shoot } from './pair/testing';
import { EAGER, PATIENT, RetryLoop } from './retry-loop';
import { openApp, Switchboard, until } from './testing';

const HOUR = 3_600_000;

async function restart(switchboard, app) {
  await app.remote.goOffline();
  return openApp(switchboard, app.name, app.stores.database);
}

describe('news', () => {
  test('of each step of a game reaches a player who is elsewhere, and goes when it is opened', async () => {
    const { ada, ben, id } = await met();
    await until(ada.unseen).toEqual(['joined']);
    unwrap(await ben.remote.place(id, LAYOUT));
    await until(ada.unseen).toEqual(['placed']);
    const [first, second] = await placeBoth([ada, ben], id);
    expect(ada.unseen()).toEqual([]);

    second.remote.leave();
    await until(() => first.status().open).toBeNull();
    await shoot(first, id, 9);
    await until(second.unseen).toEqual(['turn']);
    first.remote.sendPhrase(first.friendKey(), 'must-go');
    await until(second.unseen).toEqual(['phrase', 'turn']);
    await until(() => first.view(id).shots).toHaveLength(1);
    unwrap(await first.window.resign(first.request(id)));
    await until(second.unseen).toEqual(['resigned', 'phrase']);
    expect(second.notifications.size).toBe(0);
    unwrap(await second.remote.enter(id));
    expect(second.unseen()).toEqual([]);
  });

  test('of the game on screen brings a notification only while the window is behind', async () => {
    const { first, second, id } = await begun();
    second.focused = false;
    await shoot(first, id, 9);
    await until(() => [...second.notifications]).toMatchObject([{ kind: 'turn' }]);
    expect(second.unseen()).toEqual([]);
    second.remote.inbox.dismissSeen();
    expect(second.notifications.size).toBe(1);
    second.focused = true;
    second.remote.inbox.dismissSeen();
    expect(second.notifications.size).toBe(0);
  });

  test.each([true, false])('of a deletion comes once (connected: %s)', async (connected) => {
    const { switchboard, first, second, id } = await begun();
    first.remote.leave();
    const deleter = connected ? second : await restart(switchboard, second);
    deleter.stores.games.delete(id);
    deleter.remote.onDeleted(id);
    unwrap(await deleter.remote.goOnline());
    await until(first.unseen).toEqual(['deleted']);
    await first.remote.goOffline();
    unwrap(await first.remote.goOnline());
    await until(() => first.status().presence).toBe('here');
    deleter.remote.sendPhrase(deleter.friendKey(), 'hello');
    await until(first.unseen).toEqual(['phrase']);
  });

  test('comes from two friends at once', async () => {
    const { switchboard, ada, ben, id } = await met();
    const cyd = openApp(switchboard, 'Cyd');
    const other = unwrap(await ada.remote.invite(RULES, 'anywhere'));
    unwrap(await cyd.remote.join(other.code));
    const again = await restart(switchboard, ada);
    unwrap(await ben.remote.place(id, LAYOUT));
    unwrap(await cyd.remote.place(other.game, LAYOUT));
    unwrap(await again.remote.goOnline());
    const names = () => again.remote.inbox.unseen.map(({ friend }) => friend.name).sort();
    await until(names).toEqual(['Ben', 'Cyd']);
  });
});

test('a friend’s move or joining takes no time from the game that the player is at', async () => {
  const { switchboard, first, second, id } = await begun();
  const lap = vi.spyOn(second.clock, 'lap').mockReturnValue(5000);
  const query = second.stores.database.prepare('SELECT play_ms FROM games WHERE id = ?').pluck();
  const before = query.get(id);
  second.remote.leave();
  await shoot(first, id, 9);
  const { code } = unwrap(await second.remote.invite(RULES, 'anywhere'));
  unwrap(await openApp(switchboard, 'Cyd').remote.join(code));
  await until(() => second.unseen().sort()).toEqual(['joined', 'turn']);
  expect([lap.mock.calls.length, query.get(id)]).toEqual([0, before]);

  unwrap(await second.remote.enter(id));
  await shoot(second, id, 9);
  const played = query.get(id);
  await shoot(first, id, 8);
  await until(() => second.view(id).shots).toHaveLength(3);
  expect(query.get(id)).toBeGreaterThanOrEqual(played + 5000);
});

describe('an invitation', () => {
  test('outlasts a restart, but not its day', async () => {
    const switchboard = new Switchboard();
    const [before, ben] = ['Ada', 'Ben'].map((name) => openApp(switchboard, name));
    const first = unwrap(await before.remote.invite(RULES, 'anywhere'));
    const second = unwrap(await before.remote.invite(RULES, 'same-network'));
    const ada = await restart(switchboard, before);
    ada.clockAhead = 23.9 * HOUR;
    expect([ada.invitations.open(), ada.opened]).toEqual([[second, first], []]);
    unwrap(await ada.remote.goOnline());
    expect(unwrap(await ben.remote.join(first.code)).id).toBe(first.game);
    expect(ada.invitations.open()).toEqual([second]);
    ada.clockAhead = 24 * HOUR;
    expect(await ben.remote.join(second.code)).toEqual(refuse('invitation-withdrawn'));
    expect(ada.invitations.open()).toEqual([]);
  });

  test('past the limit is refused, until one is withdrawn', async () => {
    const ada = openApp(new Switchboard(), 'Ada');
    const invite = () => ada.remote.invite(RULES, 'anywhere');
    for (let count = 0; count < MAX_INVITATIONS; count++) unwrap(await invite());
    expect(await invite()).toEqual(refuse('too-many-invitations', { most: MAX_INVITATIONS }));
    ada.invitations.withdraw(ada.invitations.open()[0].game);
    unwrap(await invite());
    expect(ada.invitations.open()).toHaveLength(MAX_INVITATIONS);
  });
});

describe('the internet', () => {
  test('is not used unasked, and carries on a game that began on one network', async () => {
    const { ada, ben, id } = await met(RULES, 'same-network');
    const apps = [ada, ben];
    const [first, second] = await placeBoth(apps, id);
    await leaveBoth(apps);
    ben.home = 'far away';
    for (const app of apps) unwrap(await app.remote.enter(id));
    await shoot(first, id, 9);
    await until(() => ada.status().presence).toBe('away');
    expect(apps.flatMap(({ opened }) => opened)).not.toContain('anywhere');

    for (const app of apps) unwrap(await app.remote.goOnline('anywhere'));
    await shoot(second, id, 9);
    await leaveBoth(apps);
    for (const app of apps) unwrap(await app.remote.goOnline());
    await shoot(first, id, 8);
  });

  test('is left alone by an invitation by Same network, though it was used before', async () => {
    const { switchboard, ada } = await met();
    const again = await restart(switchboard, ada);
    unwrap(await again.remote.invite(RULES, 'same-network'));
    unwrap(await again.remote.goOnline());
    expect(again.opened).toEqual(['same-network']);
  });

  test.each(['anywhere', 'same-network'])(
    'follows an earlier release’s game by %s',
    async (reach) => {
      const { ada, id } = await met(RULES, 'same-network');
      ada.logs.save({ ...unwrap(ada.logs.load(id)), reach });
      expect(ada.store.usesInternet()).toBe(reach === 'anywhere');
    },
  );
});

describe('a friend', () => {
  test('keeps the name that the player gave, in every game and after a restart', async () => {
    const { switchboard, first, second, id } = await begun();
    unwrap(await first.window.resign(first.request(id)));
    await until(first.resumable).toEqual([]);
    await first.remote.rename({ key: first.friendKey(), name: 'O’Nemo "Jr"' });
    const again = await restart(switchboard, first);
    second.name = 'Someone else';
    unwrap(await second.remote.rematch(id));
    unwrap(await again.remote.goOnline());
    await until(again.unseen).toEqual(['offer']);
    const next = unwrap(await again.remote.rematch(id)).id;
    const names = [
      again.friends.list()[0].name,
      again.told('newsArrived')[0].news.friend.name,
      again.stores.database.prepare('SELECT friend FROM results').pluck().get(),
      ...[id, next].map((game) => again.view(game).players[1].name),
    ];
    expect(names).toEqual(Array(5).fill('O’Nemo "Jr"'));
    expect(second.view(id).players[0].name).not.toContain('Nemo');
  });

  test('who is removed hears that their game is deleted, and needs a new invitation', async () => {
    const { apps, id } = await ended();
    const [ada, ben] = apps;
    const next = unwrap(await ada.remote.rematch(id)).id;
    await until(ben.unseen).toEqual(['offer']);
    await placeBoth(apps, unwrap(await ben.remote.accept(next)).id);
    const key = ada.friendKey();
    await ada.remote.remove(key);
    await until(() => ben.view(next).remote.stopped).toBe('deleted');
    await until(() => ben.status().presence).toBe('away');
    expect([ada.friends.list(), ada.resumable(), ada.results().length]).toEqual([[], [], 1]);
    expect(await ada.remote.challenge(key, RULES)).toEqual(refuse('friend-removed'));

    unwrap(await ben.remote.join(unwrap(await ada.remote.invite(RULES, 'anywhere')).code));
    expect(ada.friends.list()).toMatchObject([{ key, losses: 1 }]);
  });
});

test.each([
  ['a friend who is away', PATIENT, 40, 70],
  ['one who is awaited', EAGER, 450, 700],
])('in an hour, %s is called ever less often', async (_, backoff, least, most) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  onTestFinished(() => vi.restoreAllMocks());
  const attempt = vi.fn(async () => undefined);
  const retries = new RetryLoop(attempt, () => backoff);
  retries.start(0);
  await vi.advanceTimersByTimeAsync(4000);
  expect(attempt).toHaveBeenCalledTimes(3);
  await vi.advanceTimersByTimeAsync(HOUR);
  retries.stop();
  expect(attempt.mock.calls.length).toBeGreaterThan(least);
  expect(attempt.mock.calls.length).toBeLessThan(most);
});
