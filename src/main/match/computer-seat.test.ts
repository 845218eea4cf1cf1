import { expect, test } from 'vitest';
import { chooseMove } from '../../core/opponents/choose';
import { unwrap } from '../../core/result';
import { SEA_BATTLE } from '../../core/rules/rules';
import type { Attack } from '../../core/rules/weapons';
import { tallyResults } from '../store/testing';
import { launch, shot } from './testing';

test('the reply comes unasked, and is saved before the window is told', async () => {
  const { window, emit, start, stored, turn, replies } = launch();
  const id = start();
  const savedWhenTold = [];
  emit.mockImplementation(() => savedWhenTold.push(stored(id).shots));
  await window.fire({ ...turn(id), cells: [7] });
  await replies();
  const { view } = unwrap(window.openGame({ id }));
  expect(view.shots).toHaveLength(2);
  expect(emit.mock.calls).toEqual([['gameChanged', view]]);
  expect(savedWhenTold).toEqual([view.shots]);
});

test('the computer goes on for as long as the turn is its own', async () => {
  const { window, think, emit, start, stored, turn, replies } = launch();
  const id = start({ rules: SEA_BATTLE, first: 1 });
  const [one, other] = stored(id).setup.layouts[0];
  think.mockResolvedValueOnce({ cells: [one.cell] }).mockResolvedValueOnce({ cells: [other.cell] });
  window.continueGame(turn(id));
  await replies();
  expect(stored(id).turn).toBe(0);
  expect(stored(id).moves.length).toBeGreaterThan(2);
  expect(emit).toHaveBeenCalledTimes(stored(id).moves.length);
});

test('the reply is the same after the app closed while it thought, and is made once', async () => {
  const before = launch();
  const id = before.start({ first: 1 });
  before.holdThought();
  before.window.continueGame(before.turn(id));
  const intended = chooseMove(before.think.mock.calls[0][0]);
  before.database.close();

  const after = launch(before.file);
  after.window.continueGame(after.turn(id));
  after.window.continueGame(after.turn(id));
  await after.replies();
  after.window.continueGame(after.turn(id));
  await after.replies();
  expect(after.stored(id).moves).toEqual([shot(1, intended.cells[0])]);
  expect(after.think.mock.calls).toEqual(before.think.mock.calls);
});

test.each([undefined, 'people'])(
  'the computer expects what its game began with: %s',
  async (expects) => {
    const { window, think, start, turn, replies } = launch();
    window.continueGame(turn(start({ first: 1, expects })));
    await replies();
    expect(think.mock.calls[0][0].expects).toBe(expects);
  },
);

test('a reply lands in the game that it is for', async () => {
  const { window, emit, start, stored, turn, holdThought, replies } = launch();
  const [left, current] = [start({ first: 1 }), start({ first: 1 })];
  const [slow, quick] = [holdThought(), holdThought()];
  for (const id of [left, current]) window.continueGame(turn(id));
  quick.resolve({ cells: [2] });
  await expect.poll(() => emit.mock.calls).toHaveLength(1);
  slow.resolve({ cells: [1] });
  await replies();

  expect(emit.mock.calls.map(([, view]) => view.id)).toEqual([current, left]);
  expect(stored(left).moves).toEqual([shot(1, 1)]);
  expect(stored(current).moves).toEqual([shot(1, 2)]);
});

function whileThinking() {
  const app = launch();
  const id = app.start({ first: 1 });
  const thought = app.holdThought();
  app.window.continueGame(app.turn(id));
  const reply = () => {
    thought.resolve({ cells: [1] });
    return app.replies();
  };
  return { ...app, id, reply };
}

test('a hint taken meanwhile is kept', async () => {
  const { window, id, stored, turn, reply } = whileThinking();
  unwrap(await window.hint(turn(id)));
  await reply();
  expect(stored(id).moves).toEqual([{ kind: 'hint', by: 0 }, shot(1, 1)]);
});

test('the reply is dropped if the player resigned meanwhile', async () => {
  const { database, window, emit, id, stored, turn, reply } = whileThinking();
  await window.resign(turn(id));
  await reply();
  expect(emit).not.toHaveBeenCalled();
  expect(stored(id).moves).toEqual([{ kind: 'resign', by: 0 }]);
  expect(tallyResults(database)).toMatchObject([{ wins: 0, losses: 1 }]);
});

test('the reply does not bring back a game deleted meanwhile', async () => {
  const { games, window, emit, id, reply } = whileThinking();
  games.delete(id);
  await reply();
  expect(emit).not.toHaveBeenCalled();
  expect(unwrap(window.unfinishedGames({}))).toEqual([]);
});

test('a reply that cannot be saved is not shown', async () => {
  const { database, emit, id, stored, reply } = whileThinking();
  database.pragma('query_only = ON');
  await reply();
  expect(emit.mock.calls).toMatchObject([['gameStalled', { id, cause: { code: 'failure' } }]]);
  expect(stored(id).moves).toEqual([]);
});

test.each<[string, () => Promise<Attack>]>([
  ['throws', () => Promise.reject(new Error('Out of memory'))],
  ['fires off the board', async () => ({ cells: [100] })],
  ['fires at a cell again', async () => ({ cells: [1] })],
  ['fires twice', async () => ({ cells: [2, 3] })],
  ['does not fire', async () => ({ cells: [] })],
  ['uses a weapon that it lacks', async () => ({ weapon: 'sonar', cell: 55 })],
])('an opponent that %s leaves the game saved, and can be asked again', async (_, fault) => {
  const { window, think, report, emit, id, stored, turn, reply, replies } = whileThinking();
  await reply();
  think.mockImplementationOnce(fault);
  await window.fire({ ...turn(id), cells: [7] });
  await replies();

  expect(emit.mock.lastCall).toMatchObject([
    'gameStalled',
    { id, cause: { code: 'opponent-failed' } },
  ]);
  expect(report).toHaveBeenCalledExactlyOnceWith(expect.any(Error));
  expect(stored(id).moves).toEqual([shot(1, 1), shot(0, 7)]);

  window.continueGame(turn(id));
  await replies();
  expect(stored(id).moves).toHaveLength(3);
});

test.each(['resolve', 'reject'])(
  'a thought that ends after closing is dropped: %s',
  async (end) => {
    const { database, computer, window, report, emit, start, turn, holdThought, replies } =
      launch();
    const id = start({ first: 1 });
    const thought = holdThought();
    window.continueGame(turn(id));
    computer.close();
    database.close();
    thought[end]({ cells: [1] });
    await replies();
    expect(report).not.toHaveBeenCalled();
    expect(emit).not.toHaveBeenCalled();
  },
);
