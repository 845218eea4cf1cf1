import { describe, expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { shipsOf } from '../../core/rules/placement';
import { BATTLE_BOATS, CLASSIC } from '../../core/rules/rules';
import { tallyResults } from '../store/testing';
import { launch, shot } from './testing';

const STALE = { ok: false, code: 'stale-request' };

describe('moves', () => {
  test('each is committed by the time it is returned', async () => {
    const { window, start, stored, turn, holdThought } = launch();
    const id = start();
    holdThought();
    const fired = unwrap(await window.fire({ ...turn(id), cells: [7] }));
    expect(stored(id).moves).toEqual([shot(0, 7)]);
    expect(fired.shots).toEqual(stored(id).shots);
  });

  test('one that cannot be committed is not returned, and can be made again', async () => {
    const { database, window, start, stored, turn, holdThought } = launch();
    const id = start();
    holdThought();
    database.pragma('query_only = ON');
    await expect(window.fire({ ...turn(id), cells: [7] })).rejects.toThrow(/readonly/);
    database.pragma('query_only = OFF');
    expect(unwrap(window.openGame({ id })).view.shots).toEqual([]);
    unwrap(await window.fire({ ...turn(id), cells: [7] }));
    expect(stored(id).moves).toEqual([shot(0, 7)]);
  });

  test('a refused one changes nothing', async () => {
    const { window, start, stored, turn, holdThought, replies } = launch();
    const id = start();
    const thought = holdThought();
    await window.fire({ ...turn(id), cells: [7] });
    expect(await window.fire({ ...turn(id), cells: [8] })).toMatchObject({ code: 'out-of-turn' });
    thought.resolve({ cells: [0] });
    await replies();
    expect(await window.fire({ ...turn(id), cells: [7] })).toMatchObject({ code: 'already-fired' });
    expect(stored(id).moves).toHaveLength(2);
  });

  test('a hit tells the player no more than that, and the computer sees only its own shots', async () => {
    const { window, think, start, stored, turn, replies } = launch();
    const id = start();
    const { layouts, players, seed } = stored(id).setup;
    const { cell } = layouts[1][0];
    expect(unwrap(await window.fire({ ...turn(id), cells: [cell] }))).toEqual({
      id,
      first: 0,
      tossed: false,
      revision: 1,
      mode: 'solo',
      hinted: [],
      rules: CLASSIC,
      players,
      side: 0,
      layout: layouts[0],
      shots: [{ cell, answer: 'hit', by: 0, move: 0 }],
      weaponsUsed: [],
      turn: 1,
      outcome: null,
      revealed: null,
      assisted: false,
      daily: null,
    });
    await replies();
    expect(think.mock.calls).toMatchObject([[{ level: 'cadet', seed }]]);
    expect(think.mock.calls[0][0].knowledge).toEqual({ rules: CLASSIC, observations: [], due: 1 });
  });

  test('the winning shot gets no reply, and is counted once', async () => {
    const { database, window, think, start, stored, turn, replies } = launch();
    const id = start({ rules: BATTLE_BOATS });
    for (const { cell } of shipsOf(BATTLE_BOATS, stored(id).setup.layouts[1])) {
      unwrap(await window.fire({ ...turn(id), cells: [cell] }));
      await replies();
    }
    expect(stored(id).outcome).toEqual({ winner: 0, resigned: false });
    expect(think).toHaveBeenCalledTimes(4);
    expect(await window.resign(turn(id))).toMatchObject({ code: 'game-over' });
    expect(tallyResults(database)).toMatchObject([{ wins: 1, losses: 0 }]);
    expect(unwrap(window.unfinishedGames({}))).toEqual([]);
  });

  test('time away is not counted as play', async () => {
    const { database, window, time, start, turn, replies } = launch();
    const played = () => database.prepare('SELECT play_ms FROM games').pluck().get();
    const id = start();
    time.now += 5000;
    await window.fire({ ...turn(id), cells: [0] });
    await replies();
    expect(played()).toBe(5000);

    time.now += 3_600_000;
    await window.fire({ ...turn(id), cells: [1] });
    expect(played()).toBe(65_000);

    time.now += 3_600_000;
    window.openGame({ id });
    await replies();
    expect(played()).toBe(65_000);
  });
});

describe.each([
  ['the computer', false],
  ['a friend', true],
])('against %s', (_, friend) => {
  test('a request for a past move, or from the other side, changes nothing', async () => {
    const { database, window, start, turn, replies } = launch();
    const id = start({ friend });
    const late = turn(id);
    unwrap(await window.fire({ ...late, cells: [7] }));
    await replies();
    const now = turn(id);
    const rows = () => database.prepare('SELECT * FROM games').all();
    const before = rows();

    for (const wrong of [
      late,
      { ...now, side: 1 - now.side },
      { ...now, revision: now.revision + 1 },
    ]) {
      expect(await window.fire({ ...wrong, cells: [8] })).toMatchObject(STALE);
      expect(await window.savePencil({ ...wrong, cells: [8] })).toMatchObject(STALE);
      expect(await window.resign(wrong)).toMatchObject(STALE);
      expect(window.takeSeat(wrong)).toMatchObject(STALE);
      expect(window.continueGame(wrong)).toMatchObject(STALE);
      expect(await window.hint(wrong)).toMatchObject(STALE);
    }
    expect(rows()).toEqual(before);
  });
});

test("two people's fleets are covered until one of them takes their seat", async () => {
  const { window, start, stored, turn } = launch();
  const id = start({ friend: true });
  await window.fire({ ...turn(id), cells: [7] });
  for (const reply of [window.openGame({ id }), unwrap(window.unfinishedGames({}))]) {
    expect(JSON.stringify(reply)).toContain('Bob');
    expect(JSON.stringify(reply)).not.toContain('direction');
  }
  expect(unwrap(window.takeSeat(turn(id))).view).toMatchObject({
    side: 1,
    layout: stored(id).setup.layouts[1],
    revealed: null,
  });
});

test("someone else's game cannot be opened for play, which would show its fleet unnoted", async () => {
  const { database, window, start, turn } = launch();
  const id = start();
  unwrap(await window.resign(turn(id)));
  database.exec('UPDATE games SET someone_elses = 1');
  for (const reply of [
    window.openGame({ id }),
    window.takeSeat(turn(id)),
    window.continueGame(turn(id)),
  ])
    expect(reply).toMatchObject({ ok: false, code: 'game-over' });
});

test('a damaged game is listed with its fault, beside the sound ones', () => {
  const { database, window, time, start } = launch();
  const damaged = start();
  time.now += 1;
  const sound = start();
  database.prepare("UPDATE games SET moves = '[' WHERE id = ?").run(damaged);
  expect(unwrap(window.unfinishedGames({}))).toMatchObject([
    { id: sound, view: { ok: true } },
    { id: damaged, view: { code: 'unreadable-game' } },
  ]);
});

test('a hint takes no account of whom Admiral expects', async () => {
  const { window, start, turn, advise } = launch();
  unwrap(await window.hint(turn(start({ rules: BATTLE_BOATS, expects: 'people' }))));
  expect(advise.mock.calls).toEqual([[{ rules: BATTLE_BOATS, observations: [], due: 1 }]]);
});

test('a hint marks the game as assisted before the odds are given, and costs no turn', async () => {
  const { window, start, stored, turn, advise } = launch();
  const id = start({ rules: BATTLE_BOATS });
  const hint = window.hint(turn(id));
  expect(stored(id)).toMatchObject({ turn: 0, moves: [{ kind: 'hint', by: 0 }] });
  expect(unwrap(await hint).odds.chances[0]).toBeCloseTo(5 / 64);
  expect(advise).toHaveBeenCalledWith({ rules: BATTLE_BOATS, observations: [], due: 1 });

  await window.hint(turn(id));
  expect(stored(id).moves).toHaveLength(1);
  expect(unwrap(window.openGame({ id })).view.assisted).toBe(true);
});
