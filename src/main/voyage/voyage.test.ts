import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { stepsOf } from '../../core/coach/steps';
import { knownFleet, play, viewOf } from '../../core/game/game';
import { knowledgeOf } from '../../core/game/view';
import { createRandom } from '../../core/random';
import { ok, refuse, unwrap } from '../../core/result';
import { occupiedCells } from '../../core/rules/placement';
import { openCells } from '../../core/rules/shots';
import { randomLayout } from '../../core/rules/shuffle';
import { rulesOfSea } from '../../core/rules/rules';
import { MISSIONS } from '../../core/voyage/missions';
import { setUpMission } from '../../core/voyage/set-up';
import { GameStore } from '../store/games';
import { huntsKnownIn } from '../store/history/hunts-known';
import { serviceRecord } from '../store/history/service-record';
import { recallVoyage } from '../store/history/voyage-memory';
import { repair } from '../store/repair/testing';
import { connect, damageTable } from '../store/testing';
import { TryStore } from '../store/tries';
import { WriteGuard } from '../store/write-guard';
import { parseRecord } from '../transfer/game-record';
import { Profile } from '../transfer/testing';
import { Voyage } from './voyage';

const [FIRST, SECOND, THIRD] = MISSIONS.map(({ id }) => id);
const ALL = [true, true, true];

/** The Voyage on a real file. Its review finds every shot the best, or else wasted. */
function sail(profile = new Profile()) {
  const { database, games } = profile;
  const random = createRandom(1);
  let now = 0;
  const shot = { chance: 1, rival: { cell: 0, chance: 1 } };
  const review = vi.fn(async (id) =>
    ok({ steps: stepsOf(unwrap(games.loadFinished(id))).map((step) => ({ ...step, ...shot })) }),
  );
  const setUp = vi.fn(async (mission, memory, own) => setUpMission(mission, random, own, memory));
  const voyage = new Voyage({
    games,
    tries: new TryStore(database),
    write: new WriteGuard(database).write,
    review,
    recall: (mission) => recallVoyage(database, games, mission),
    setUp,
    store(level, setup) {
      const players = [
        { kind: 'human', name: 'Ada' },
        { kind: 'computer', level },
      ];
      const id = randomUUID();
      games.create({ ...setup, id, seed: 1, players }, (now += 1000));
      return ok(id);
    },
  });
  const start = (id) => {
    const { playerPlaces, rules } = MISSIONS.find((it) => it.id === id);
    const layout = playerPlaces ? unwrap(randomLayout(rulesOfSea(rules, 0), random)) : undefined;
    return voyage.start({ mission: id, layout });
  };
  /** The player never misses, and the enemy hits only when it must. */
  async function attempt(mission, ...opening) {
    const id = unwrap(await start(mission));
    let { game } = unwrap(games.load(id));
    for (const kind of opening) game = unwrap(play(game, { kind, by: 0 }));
    while (!game.outcome) {
      const by = game.turn;
      const { rules, observations, due } = knowledgeOf(viewOf(game, by));
      const ships = occupiedCells(rules, knownFleet(game.setup, 1 - by));
      const wanted = (cell) => Number(ships.includes(cell) === (by === 0));
      const cells = openCells(rules, observations).sort((a, b) => wanted(b) - wanted(a));
      game = unwrap(play(game, { kind: 'fire', by, cells: cells.slice(0, due) }));
    }
    games.save(game, (now += 1000), 0);
    return id;
  }
  const open = () => voyage.progress().flatMap((it) => (it.open ? it.id : []));
  return { profile, voyage, shot, setUp, start, attempt, open };
}

test('a star opens the next mission, and so do three failures', async () => {
  const { voyage, start, attempt, open } = sail();
  expect(await start(SECOND)).toEqual(refuse('mission-closed'));
  expect(await voyage.debrief(await attempt(FIRST))).toEqual(ok({ stars: ALL, next: SECOND }));
  await attempt(SECOND, 'resign');
  const failed = await voyage.debrief(await attempt(SECOND, 'resign'));
  expect(failed).toEqual(ok({ stars: [false, false, false], next: null }));
  expect(open()).toEqual([FIRST, SECOND]);
  await attempt(SECOND, 'resign');
  expect(open()).toEqual([FIRST, SECOND, THIRD]);
});

test('a second start gives the try that is under way', async () => {
  const { voyage, start } = sail();
  const [one, two] = await Promise.all([start(FIRST), start(FIRST)]);
  expect(two).toEqual(one);
  expect(voyage.progress()[0].unfinished).toBe(unwrap(one));
});

test('the best try stands, and a hint or a wasted shot costs the last star', async () => {
  const { profile, voyage, shot, attempt, open } = sail();
  const best = await attempt(FIRST);
  await voyage.debrief(best);
  expect(unwrap(await voyage.debrief(await attempt(FIRST, 'hint'))).stars[2]).toBe(false);
  shot.chance = 0;
  expect(unwrap(await voyage.debrief(await attempt(FIRST))).stars[2]).toBe(false);
  await attempt(FIRST, 'resign');
  expect(voyage.progress()[0]).toMatchObject({ stars: ALL, failures: 1 });
  profile.games.delete(best);
  expect(voyage.progress()[0].stars).toEqual([true, true, false]);
  expect(open()).toEqual([FIRST, SECOND]);
});

test('stars come back after a repair of the results', async () => {
  const { profile, voyage, attempt } = sail();
  await voyage.debrief(await attempt(FIRST));
  await attempt(SECOND, 'hint');
  await attempt(THIRD, 'resign');
  const before = voyage.progress();
  expect(before.slice(0, 3)).toMatchObject([
    { stars: ALL },
    { stars: [true, true, false] },
    { open: true, failures: 1 },
  ]);
  profile.database.close();
  damageTable(profile.databaseFile, 'results');

  const database = connect((await repair(profile.databaseFile)).newFile);
  const repaired = sail({ database, games: new GameStore(database, vi.fn()) }).voyage;
  expect(await repaired.catchUp(new AbortController().signal)).toBe(true);
  expect(repaired.progress()).toEqual(before);
});

test('the review of the last mission knows the hunts that Admiral hid from, and no later ones', async () => {
  const { profile, setUp, attempt } = sail();
  const ids = [];
  for (const { id } of MISSIONS) ids.push(await attempt(id));
  const { hunts } = setUp.mock.lastCall[1];
  expect(hunts.length).toBeGreaterThan(0);
  await attempt(THIRD);
  const { database, games } = profile;
  const { setup } = unwrap(games.loadFinished(ids.at(-1)));
  expect(huntsKnownIn(database, games, setup, { learning: true, forgottenAt: 0 })).toEqual(hunts);
});

test('a whole voyage survives an export and import, and counts for nothing else', async () => {
  const home = sail();
  for (const { id } of MISSIONS) await home.attempt(id);
  await home.voyage.catchUp(new AbortController().signal);
  expect(home.voyage.progress().every(({ stars }) => stars[0] && stars[2])).toBe(true);
  const { database } = home.profile;
  expect(serviceRecord(database)).toEqual(serviceRecord(new Profile().database));
  expect(database.prepare('SELECT total(teaches) FROM results').pluck().get()).toBe(0);

  const { text } = await home.profile.export();
  const [away, lent] = [sail(), sail()];
  unwrap(await away.profile.import(text));
  expect(await away.voyage.catchUp(new AbortController().signal)).toBe(true);
  expect(away.voyage.progress()).toEqual(home.voyage.progress());
  expect(await away.voyage.catchUp(new AbortController().signal)).toBe(false);
  unwrap(await lent.profile.import(text, { someoneElses: true }));
  expect(lent.open()).toEqual([FIRST]);

  const { games, ruleSets } = JSON.parse(text);
  const record = games.find(({ rules }) => ruleSets[rules - 1].objective);
  const context = { version: 3, ruleSet: (number) => ruleSets[number - 1] };
  expect(parseRecord({ ...record, mission: undefined }, context)).toEqual(
    refuse('record-not-a-mission'),
  );
});
