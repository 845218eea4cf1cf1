// A later release may add an optional rule. Games with a friend that were begun before it must go on.
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { mayFire } from '../../core/game/view';
import { unwrap } from '../../core/result';
import { sameRules } from '../../core/rules/rules';
import { customRules, layoutAt } from '../../core/testing';
import { fleetHash } from './protocol/hashes';
import { openApp, Switchboard, until } from './testing';

const release = vi.hoisted(() => ({ hasReefs: false }));

// From the moment that `hasReefs` is set, all rules are read with a new field and its default.
vi.mock(import('../../core/rules/schemas'), async (original) => {
  const schemas = await original();
  const before = schemas.rulesSchema;
  const after = before.extend({ reefs: z.array(z.int()).default([]) });
  const rulesSchema = z
    .unknown()
    .transform((rules) => (release.hasReefs ? after : before).parse(rules));
  // Stored games are read with the wider schema.
  return { ...schemas, rulesSchema, missionRulesSchema: rulesSchema };
});

const RULES = customRules([2], { size: 5 });
const LAYOUT = layoutAt(RULES, 'A1 across');

test('an unfinished remote game still verifies after a new optional rule is added', async () => {
  release.hasReefs = false;
  const switchboard = new Switchboard();
  const apps = ['Ada', 'Ben'].map((name) => openApp(switchboard, name));
  const { code } = unwrap(await apps[0].remote.invite(RULES, 'anywhere'));
  const { id } = unwrap(await apps[1].remote.join(code));
  for (const app of apps) {
    unwrap(await app.remote.enter(id));
    unwrap(await app.remote.place(id, LAYOUT));
  }
  for (const app of apps) await until(() => app.view(id).remote.stage).toBe('battle');
  const [first, second] = apps[0].view(id).turn === 0 ? apps : apps.toReversed();
  const shoot = async (app, cell) => {
    await until(() => mayFire(app.view(id))).toBe(true);
    unwrap(await app.window.fire({ ...app.request(id), cells: [cell] }));
  };
  await shoot(first, 0);
  await Promise.all(apps.map((app) => app.remote.goOffline()));

  release.hasReefs = true;
  for (const app of apps) unwrap(await app.remote.enter(id));
  await shoot(second, 9);
  await shoot(first, 1);
  for (const app of apps)
    await until(() => app.view(id)).toMatchObject({
      rules: { reefs: [] },
      remote: { verified: true, dispute: null, stopped: null },
    });
});

test('a new rule that is in use changes the hashes, and makes the rules differ', () => {
  release.hasReefs = true;
  const hashOf = (rules) => fleetHash({ id: 'game', rules }, 'key', LAYOUT, 'salt');
  const [off, on] = [[], [24]].map((reefs) => ({ ...RULES, reefs }));
  expect([hashOf(off) === hashOf(RULES), sameRules(off, RULES)]).toEqual([true, true]);
  expect([hashOf(on) === hashOf(RULES), sameRules(on, RULES)]).toEqual([false, false]);
});
