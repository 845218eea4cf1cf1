// The sample was written by an earlier release, whose search for a fleet gave up on a friend's hit
// at A1, with water at A2 and B1. Play went on, and what was stored then must always open.
import { expect, test } from 'vitest';
import { areImpossible } from '../../core/analysis/possible';
import { firedBy, PLAYER } from '../../core/game/sides';
import { mayFire } from '../../core/game/view';
import { unwrap } from '../../core/result';
import { matchLogSchema } from '../remote/protocol/match-log';
import { receive } from '../remote/protocol/steps';
import { openApp, Switchboard } from '../remote/testing';
import { judgeMove } from '../review/judge-move';
import { log, record } from './samples/missed-lie.json';
import { Profile } from './testing';

const { id, rules } = log;

function openStored() {
  const app = openApp(new Switchboard(), 'Ada');
  app.logs.save(matchLogSchema.parse(log));
  return app;
}

test('a stored game with impossible answers resumes, and only a new answer stops it', async () => {
  const app = openStored();
  const { view } = unwrap(await app.window.openGame({ id }));
  expect(areImpossible(rules, firedBy(view.shots, PLAYER))).toBe(true);
  expect([view.shots.length, mayFire(view)]).toEqual([14, true]);

  unwrap(await app.window.fire({ ...app.request(id), cells: [50] }));
  const answer = { kind: 'answer', shots: [{ cell: 50, answer: 'miss' }] };
  app.logs.save(receive(unwrap(app.logs.load(id)), answer));
  expect(app.view(id)).toMatchObject({
    shots: view.shots,
    remote: { dispute: { kind: 'impossible-answer' } },
  });
});

test('its export is imported whole, can be reviewed, and is exported again as it was', async () => {
  const profile = new Profile();
  const file = { format: 'battleship-games', version: 2, games: [record], drills: [] };
  unwrap(await profile.import(JSON.stringify({ ...file, ruleSets: [rules] })));
  const { shots } = unwrap(profile.games.loadFinished(id));
  expect(shots).toEqual(openStored().view(id).shots);

  const own = firedBy(shots, PLAYER);
  const [{ chance }] = judgeMove([own.at(-1).cell], rules, own.slice(0, -1), []);
  expect(chance).toBeGreaterThan(0);
  expect(JSON.parse((await profile.export()).text).games).toEqual([record]);
});
