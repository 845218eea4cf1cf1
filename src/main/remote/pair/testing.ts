// Two honest apps, at each stage of a game.
import { mayFire, requestFrom } from '../../../core/game/view';
import { unwrap } from '../../../core/result';
import { customRules, layoutAt } from '../../../core/testing';
import { openApp, Switchboard, until } from '../testing';

export const RULES = customRules([2], { size: 5 });
export const LAYOUT = layoutAt(RULES, 'A1 across');

export async function met(rules = RULES, reach = 'anywhere') {
  const switchboard = new Switchboard();
  const [ada, ben] = ['Ada', 'Ben'].map((name) => openApp(switchboard, name));
  const { code } = unwrap(await ada.remote.invite(rules, reach));
  const { id } = unwrap(await ben.remote.join(code));
  return { switchboard, ada, ben, code, id };
}

/** Gives the two in their order of fire. */
export async function placeBoth(apps, id) {
  for (const app of apps) {
    unwrap(await app.remote.enter(id));
    if (app.view(id).remote.stage === 'placing') unwrap(await app.remote.place(id, LAYOUT));
  }
  for (const app of apps) await until(() => app.view(id).remote.stage).toBe('battle');
  return apps[0].view(id).turn === 0 ? apps : apps.toReversed();
}

export async function begun(rules = RULES) {
  const { switchboard, ada, ben, id } = await met(rules);
  const [first, second] = await placeBoth([ada, ben], id);
  return { switchboard, first, second, id };
}

export async function shoot(app, id, cell) {
  await until(() => mayFire(app.view(id))).toBe(true);
  return unwrap(await app.window.fire({ ...requestFrom(app.view(id), 0), cells: [cell] }));
}

/** Two who are connected, at the end of a game. */
export async function ended() {
  const { first, second, id } = await begun();
  unwrap(await first.window.resign(first.request(id)));
  for (const app of [first, second]) await until(app.resumable).toEqual([]);
  return { apps: [first, second], id };
}

export const leaveBoth = (apps) => Promise.all(apps.map((app) => app.remote.goOffline()));
