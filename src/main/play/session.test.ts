import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { oddsOf } from '../../core/analysis/odds';
import { chooseMove, type MoveRequest } from '../../core/opponents/choose';
import { unwrap } from '../../core/result';
import type { Cell } from '../../core/rules/grid';
import { shipsOf } from '../../core/rules/placement';
import { BATTLE_BOATS, CLASSIC } from '../../core/rules/rules';
import { seededSetup } from '../../core/testing';
import { GameStore } from '../store/games';
import { connect, tallyResults, temporaryFile } from '../store/testing';
import { WriteGuard } from '../store/write-guard';
import { Session } from './session';

/** A session on a real file. `stored` reads through a second connection, so it sees only commits. */
function launch(file = temporaryFile()) {
  const [database, witness] = [connect(file), connect(file)];
  const think = vi.fn(async (request: MoveRequest): Promise<Cell[]> => chooseMove(request));
  const logError = vi.fn();
  const games = new GameStore(database, logError);
  const clock = { now: 1_000_000 };
  const odds = vi.fn(async ({ rules, shots }) => oddsOf(rules, shots));
  let seed = 1;
  const session = new Session({
    write: new WriteGuard(database).write,
    games,
    think,
    odds,
    logError,
    now: () => clock.now,
  });

  const start = ({ rules = CLASSIC, first = 'player' } = {}) => {
    const id = randomUUID();
    const players = [
      { kind: 'human', name: 'Ada' },
      { kind: 'computer', level: 'cadet' },
    ] as const;
    games.create(
      seededSetup(rules, seed++, { id, players, first: first === 'player' ? 0 : 1 }),
      clock.now,
    );
    unwrap(session.open(id));
    return id;
  };
  const stored = (id: string) => unwrap(new GameStore(witness, logError).load(id)).game;
  /** Makes the next thought last until it is resolved. */
  const holdThought = () => {
    const thought = Promise.withResolvers<Cell[]>();
    think.mockReturnValueOnce(thought.promise);
    return thought;
  };
  return {
    file,
    odds,
    database,
    games,
    session,
    think,
    logError,
    clock,
    start,
    stored,
    holdThought,
  };
}

const shot = (by: 0 | 1, cell: Cell) => ({ kind: 'fire', by, cells: [cell] });

describe('moves', () => {
  test('each is committed by the time it is returned', async () => {
    const { session, start, stored } = launch();
    const id = start();
    const fired = unwrap(session.fire(id, [7]));
    expect(stored(id).moves).toEqual([shot(0, 7)]);
    expect(fired.shots).toEqual(stored(id).shots);

    const answered = unwrap(await session.reply(id));
    expect(stored(id).moves).toEqual([shot(0, 7), shot(1, answered.shots[1].cell)]);
  });

  test('one that cannot be committed is not returned, and can be made again', () => {
    const { database, session, start, stored } = launch();
    const id = start();
    database.pragma('query_only = ON');
    expect(() => session.fire(id, [7])).toThrow(/readonly/);
    database.pragma('query_only = OFF');
    expect(unwrap(session.open(id)).view.shots).toEqual([]);
    unwrap(session.fire(id, [7]));
    expect(stored(id).moves).toEqual([shot(0, 7)]);
  });

  test("someone else's game cannot be opened for play, which would show its fleet unnoted", () => {
    const { database, session, start } = launch();
    const id = start();
    unwrap(session.resign(id));
    database.exec('UPDATE games SET someone_elses = 1');
    expect(session.open(id)).toMatchObject({ ok: false, code: 'game-over' });
  });

  test('a refused one changes nothing', async () => {
    const { session, start, stored } = launch();
    const id = start();
    session.fire(id, [7]);
    expect(session.fire(id, [8])).toMatchObject({ code: 'out-of-turn' });
    await session.reply(id);
    expect(session.fire(id, [7])).toMatchObject({ code: 'already-fired' });
    expect(stored(id).moves).toHaveLength(2);
  });

  test('a hit tells the player no more than that, and the computer sees only its own shots', async () => {
    const { session, think, start, stored } = launch();
    const id = start();
    const { layouts, players, seed } = stored(id).setup;
    const { cell } = layouts[1][0];
    expect(unwrap(session.fire(id, [cell]))).toEqual({
      id,
      rules: CLASSIC,
      players,
      side: 0,
      layout: layouts[0],
      shots: [{ cell, answer: 'hit', by: 0, move: 0 }],
      turn: 1,
      outcome: null,
      revealed: null,
      assisted: false,
      daily: null,
    });
    await session.reply(id);
    expect(think.mock.calls).toMatchObject([[{ level: 'cadet', seed }]]);
    expect(think.mock.calls[0][0].intel).toEqual({ rules: CLASSIC, shots: [], due: 1 });
  });

  test('the winning shot gets no reply, and is counted once', async () => {
    const { database, session, think, start, stored } = launch();
    const id = start({ rules: BATTLE_BOATS });
    for (const { cell } of shipsOf(BATTLE_BOATS, stored(id).setup.layouts[1])) {
      unwrap(session.fire(id, [cell]));
      unwrap(await session.reply(id));
    }
    expect(stored(id).outcome).toEqual({ winner: 0, resigned: false });
    expect(think).toHaveBeenCalledTimes(4);
    expect(session.resign(id)).toMatchObject({ code: 'game-over' });
    expect(tallyResults(database)).toMatchObject([{ wins: 1, losses: 0 }]);
    expect(session.unfinished()).toEqual([]);
  });

  test('time away is not counted as play', async () => {
    const { database, session, clock, start } = launch();
    const played = () => database.prepare('SELECT play_ms FROM games').pluck().get();
    const id = start();
    clock.now += 5000;
    session.fire(id, [0]);
    await session.reply(id);
    expect(played()).toBe(5000);

    clock.now += 3_600_000;
    session.fire(id, [1]);
    expect(played()).toBe(65_000);

    clock.now += 3_600_000;
    session.open(id);
    await session.reply(id);
    expect(played()).toBe(65_000);
  });
});

describe('the computer’s reply', () => {
  test('is the same after the app closed while it thought, and is made once', async () => {
    const before = launch();
    const id = before.start({ first: 'computer' });
    before.holdThought();
    void before.session.reply(id);
    const intended = chooseMove(before.think.mock.calls[0][0]);
    before.database.close();

    const after = launch(before.file);
    await after.session.reply(id);
    await after.session.reply(id);
    expect(after.stored(id).moves).toEqual([shot(1, intended[0])]);
    expect(after.think.mock.calls).toEqual(before.think.mock.calls);
  });

  test('lands in the game that asked for it', async () => {
    const { session, start, stored, holdThought } = launch();
    const [left, current] = [start({ first: 'computer' }), start({ first: 'computer' })];
    const [slow, quick] = [holdThought(), holdThought()];
    const replies = [session.reply(left), session.reply(current)];
    quick.resolve([2]);
    await replies[1];
    slow.resolve([1]);

    expect((await Promise.all(replies)).map((reply) => unwrap(reply).id)).toEqual([left, current]);
    expect(stored(left).moves).toEqual([shot(1, 1)]);
    expect(stored(current).moves).toEqual([shot(1, 2)]);
  });

  test('is one move when asked for twice at once', async () => {
    const { session, start, stored } = launch();
    const id = start({ first: 'computer' });
    const [one, other] = await Promise.all([session.reply(id), session.reply(id)]);
    expect(unwrap(one).shots).toHaveLength(1);
    expect(other).toEqual(one);
    expect(stored(id).moves).toHaveLength(1);
  });

  test('is dropped if it arrives a whole round late', async () => {
    const { session, think, start, stored, holdThought } = launch();
    const id = start({ first: 'computer' });
    const late = holdThought();
    const reply = session.reply(id);
    think.mockResolvedValueOnce([1]);
    await session.reply(id);
    session.fire(id, [7]);
    late.resolve([2]);

    expect(unwrap(await reply).turn).toBe(1);
    expect(stored(id).moves).toEqual([shot(1, 1), shot(0, 7)]);
  });

  test('is dropped if the player resigned meanwhile', async () => {
    const { database, session, start, stored, holdThought } = launch();
    const id = start({ first: 'computer' });
    const thought = holdThought();
    const reply = session.reply(id);
    session.resign(id);
    thought.resolve([1]);

    expect(unwrap(await reply).outcome).toEqual({ winner: 1, resigned: true });
    expect(stored(id).moves).toEqual([{ kind: 'resign', by: 0 }]);
    expect(tallyResults(database)).toMatchObject([{ wins: 0, losses: 1 }]);
  });

  test('does not bring back a game deleted meanwhile', async () => {
    const { games, session, start, holdThought } = launch();
    const id = start({ first: 'computer' });
    const thought = holdThought();
    const reply = session.reply(id);
    games.delete(id);
    thought.resolve([1]);

    expect(await reply).toMatchObject({ code: 'no-such-game' });
    expect(session.unfinished()).toEqual([]);
  });

  test.each<[string, () => Promise<Cell[]>]>([
    ['throws', () => Promise.reject(new Error('Out of memory'))],
    ['fires off the board', async () => [100]],
    ['fires at a cell again', async () => [1]],
    ['fires twice', async () => [2, 3]],
    ['does not fire', async () => []],
  ])('an opponent that %s leaves the game saved, and can be asked again', async (_, fault) => {
    const { session, think, logError, start, stored } = launch();
    const id = start({ first: 'computer' });
    think.mockResolvedValueOnce([1]).mockImplementationOnce(fault);
    await session.reply(id);
    session.fire(id, [7]);

    expect(await session.reply(id)).toMatchObject({ code: 'opponent-failed' });
    expect(logError).toHaveBeenCalledExactlyOnceWith(expect.any(Error));
    expect(stored(id).moves).toEqual([shot(1, 1), shot(0, 7)]);

    expect(unwrap(await session.reply(id)).turn).toBe(0);
    expect(stored(id).moves).toHaveLength(3);
  });
});

test('a damaged game is listed with its fault, beside the sound ones', () => {
  const { database, session, clock, start } = launch();
  const damaged = start();
  clock.now += 1;
  const sound = start();
  database.prepare("UPDATE games SET moves = '[' WHERE id = ?").run(damaged);
  expect(session.unfinished()).toMatchObject([
    { id: sound, view: { ok: true } },
    { id: damaged, view: { code: 'unreadable-game' } },
  ]);
});

test('a hint marks the game as assisted before the odds are given, and costs no turn', async () => {
  const { session, start, stored, odds } = launch();
  const id = start({ rules: BATTLE_BOATS });
  const hint = session.hint(id);
  expect(stored(id)).toMatchObject({ turn: 0, moves: [{ kind: 'hint', by: 0 }] });
  expect(unwrap(await hint).chances[0]).toBeCloseTo(5 / 64);
  expect(odds).toHaveBeenCalledWith({ rules: BATTLE_BOATS, shots: [], due: 1 });

  await session.hint(id);
  expect(stored(id).moves).toHaveLength(1);
  expect(unwrap(session.open(id)).view.assisted).toBe(true);
});
