import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../core/random';
import { refuse, unwrap } from '../../core/result';
import { ended, LAYOUT, leaveBoth, placeBoth, RULES } from './pair/testing';
import { until } from './testing';

const OTHER = { ...RULES, name: 'Wider', size: 6 };

const challenge = async (app, rules) =>
  unwrap(await app.remote.challenge(app.friendKey(), rules)).id;

test('a challenge with other rules needs no code, and waits for a friend who is away', async () => {
  const [ada, ben] = (await ended()).apps;
  await ben.remote.goOffline();
  const id = await challenge(ada, OTHER);
  expect(await challenge(ada, OTHER)).toBe(id);
  unwrap(await ada.remote.place(id, LAYOUT));
  unwrap(await ben.remote.goOnline());
  await until(() => ben.status().offer).toEqual({ id, rules: OTHER });
  expect([ben.unseen(), ben.resumable()]).toEqual([['offer'], []]);

  const accepted = await Promise.all([ben.remote.accept(id), ben.remote.accept(id)]);
  expect(accepted.map((it) => unwrap(it).id)).toEqual([id, id]);
  await until(ada.unseen).toEqual(['joined']);
  await until(ben.unseen).toEqual(['placed']);
  unwrap(await ben.remote.enter(id));
  expect([ben.status().placedIn, ben.unseen()]).toEqual([id, []]);
});

test.each([true, false])('a declined offer is gone for both (connected: %s)', async (connected) => {
  const [ada, ben] = (await ended()).apps;
  const id = await challenge(ada, RULES);
  await until(ben.unseen).toEqual(['offer']);
  if (!connected) await ada.remote.goOffline();
  await ben.remote.decline(id);
  unwrap(await ada.remote.goOnline());
  await until(ada.unseen).toEqual(['declined']);
  expect([ada.resumable(), ben.unseen(), ben.status().offer]).toEqual([[], [], null]);

  const next = await challenge(ada, RULES);
  await until(() => ben.status().offer?.id).toBe(next);
});

test('a new challenge replaces the last, and deleting it withdraws it and its notification', async () => {
  const [ada, ben] = (await ended()).apps;
  ben.focused = false;
  const first = await challenge(ada, RULES);
  await until(() => ben.status().offer?.id).toBe(first);
  const second = await challenge(ada, OTHER);
  await until(() => [...ben.notifications]).toMatchObject([{ id: second, rules: OTHER }]);
  expect(ada.resumable()).toEqual([second]);
  expect(await ben.remote.accept(first)).toEqual(refuse('offer-withdrawn'));

  ada.stores.games.delete(second);
  ada.remote.onDeleted(second);
  await until(() => ben.notifications.size).toBe(0);
  expect([ben.unseen(), ben.status().offer]).toEqual([[], null]);
});

test('a rematch has the last game’s rules, whatever the friend offers', async () => {
  const { apps, id: last } = await ended();
  const [ada, ben] = apps;
  await challenge(ada, OTHER);
  await until(ben.unseen).toEqual(['offer']);
  const { id, rules } = unwrap(await ben.remote.rematch(last));
  expect(rules).toEqual(RULES);
  await until(() => ada.status().offer).toEqual({ id, rules });
  expect(ada.heard()).toContain('declined');
  expect(unwrap(await ada.remote.rematch(last)).id).toBe(id);
});

test('a challenge is on offer to withdraw only until it is accepted', async () => {
  const [ada, ben] = (await ended()).apps;
  const id = await challenge(ada, RULES);
  unwrap(await ada.remote.enter(id));
  expect(ada.status().ownOffer).toBe(id);
  await until(ben.unseen).toEqual(['offer']);
  unwrap(await ben.remote.enter(unwrap(await ben.remote.accept(id)).id));
  expect(ben.status().ownOffer).toBeNull();
  await until(() => ada.status().ownOffer).toBeNull();
});

test('an offer that was accepted is no longer replaced', async () => {
  const [ada, ben] = (await ended()).apps;
  const first = await challenge(ada, RULES);
  await until(ben.unseen).toEqual(['offer']);
  unwrap(await ben.remote.accept(first));
  const second = await challenge(ben, OTHER);
  await until(() => ada.status().offer?.id).toBe(second);
  expect(ada.resumable()).toEqual([first]);
});

describe.each([
  ['the same rules', RULES],
  ['different rules', OTHER],
])('offers of %s that cross', (_, rules) => {
  test.each([1, 2, 3, 4, 5, 6])('make one game (seed %i)', async (seed) => {
    const { apps, id: last } = await ended();
    const random = createRandom(seed);
    const pause = async () => {
      for (let ticks = random.below(3) * random.below(4); ticks > 0; ticks--) await tick();
    };
    if (seed % 2) await leaveBoth(apps);
    const asked = [
      () => apps[0].remote.rematch(last),
      () => apps[1].remote.challenge(apps[1].friendKey(), rules),
    ];
    // As the page does it, with a seeded pause before each step.
    const opened = await Promise.all(
      apps.map(async (app, side) => {
        const { id } = unwrap(await asked[side]());
        await pause();
        unwrap(await app.remote.enter(id));
        await pause();
        if (seed > 3) unwrap(await app.remote.place(id, LAYOUT));
        return id;
      }),
    );

    const held = () => [...new Set(apps.flatMap((app) => app.resumable()))];
    await until(held).toHaveLength(1);
    const [id] = held();
    for (const [side, app] of apps.entries()) {
      await until(app.status).toMatchObject({ open: { id }, offer: null });
      const followed = app.told('offerReplaced').at(-1)?.view.id ?? opened[side];
      expect([followed, app.view(id).remote.stopped]).toEqual([id, null]);
      expect(app.heard().filter((it) => it === 'offer' || it === 'declined')).toEqual([]);
    }
    if (seed <= 3) await placeBoth(apps, id);
    // A fleet that was placed for the same rules is kept.
    else if (rules === RULES) await until(() => apps[0].view(id).remote.stage).toBe('battle');
    expect(apps[0].view(id).rules).toEqual(apps[1].view(id).rules);
  });
});
