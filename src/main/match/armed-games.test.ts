import { expect, test } from 'vitest';
import { pointsOf } from '../../core/game/arsenal';
import { viewOf } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { ARSENAL } from '../../core/rules/rules';
import { bareAttack } from '../../core/rules/weapons';
import { layoutAt, randomMove } from '../../core/testing';
import { launch, lose } from './testing';

const FLEET = layoutAt(ARSENAL, 'A1 h', 'C1 h', 'E1 h', 'G1 h', 'I1 h');
const ARMED = { rules: ARSENAL, layouts: [FLEET, FLEET] };
/** Each request replays the game, so a whole one is played on a small board. */
const SMALL = { ...ARSENAL, name: 'Small', size: 6, fleet: ARSENAL.fleet.slice(2) };

test.each([
  ['against the computer', false],
  ['between two people', true],
])('a whole game %s is saved at each move, and goes on after reopening', async (_, friend) => {
  let app = launch();
  const id = app.start({ rules: SMALL, friend });
  const { file, stored } = app;
  for (let moves = 1; !stored(id).outcome; moves++) {
    if (moves % 8 === 0) {
      app = launch(file);
      const { view } = unwrap(app.window.takeSeat(app.turn(id)));
      expect(view).toEqual(viewOf(stored(id), stored(id).turn));
    }
    const move = randomMove(stored(id));
    const view = unwrap(await app.window.fire({ ...app.turn(id), ...bareAttack(move) }));
    expect(stored(id).moves[view.revision - 1]).toEqual(move);
    await app.replies();
  }
  const { weaponsUsed } = stored(id);
  expect(weaponsUsed.filter(({ by }) => by === 0).length).toBeGreaterThan(1);
  expect(app.report).not.toHaveBeenCalled();
});

test('sonar keeps the turn, outdates the request that bought it, and a shot follows', async () => {
  const { window, start, stored, turn, think, replies } = launch();
  const id = start(ARMED);
  const before = turn(id);
  const sonar = { ...before, weapon: 'sonar', cell: 57 } as const;
  const [first, second] = await Promise.all([window.fire(sonar), window.fire(sonar)]);
  expect(unwrap(first)).toMatchObject({
    turn: 0,
    shots: [],
    weaponsUsed: [{ scan: { answer: 'clear' } }],
  });
  expect(second).toMatchObject({ code: 'stale-request' });
  expect(await window.fire({ ...before, cells: [0] })).toMatchObject({ code: 'stale-request' });
  expect(await window.fire({ ...turn(id), cells: [57] })).toMatchObject({ code: 'sonar-cleared' });
  await replies();
  expect([think.mock.calls.length, pointsOf(stored(id), 0)]).toEqual([0, 0]);
  unwrap(await window.fire({ ...turn(id), cells: [0] }));
  await replies();
  expect(stored(id).shots.at(-1).by).toBe(1);
});

test('the computer goes on to fire after its own sonar', async () => {
  const { window, start, stored, turn, think, replies } = launch();
  const id = start(ARMED);
  think.mockResolvedValueOnce({ weapon: 'sonar', cell: 11 }).mockResolvedValueOnce({ cells: [0] });
  await window.fire({ ...turn(id), cells: [99] });
  await replies();
  expect(stored(id)).toMatchObject({ turn: 0, moves: [{}, { weapon: 'sonar' }, { cells: [0] }] });
});

test('a refused weapon costs nothing', async () => {
  const { window, start, stored, turn } = launch();
  const id = start(ARMED);
  for (const [use, code] of [
    [{ weapon: 'barrage', cell: 44 }, 'too-few-points'],
    [{ weapon: 'charges', cell: 44 }, 'covers-nothing'],
  ] as const)
    expect(await window.fire({ ...turn(id), ...use })).toMatchObject({ code });
  expect(stored(id).moves).toEqual([]);
});

test('in a hunt, no weapon is sold, and cleared water stays closed', async () => {
  const { window, start, stored, turn, think, replies, alwaysHunts } = launch();
  alwaysHunts.mockReturnValue(true);
  const id = start(ARMED);
  const { moves } = lose(stored(id).setup);
  await window.fire({ ...turn(id), weapon: 'sonar', cell: 88 });
  for (const move of moves.filter(({ by }) => by === 1))
    think.mockResolvedValueOnce(bareAttack(move));
  for (const move of moves.filter(({ by }) => by === 0)) {
    unwrap(await window.fire({ ...turn(id), ...bareAttack(move) }));
    await replies();
  }
  expect(stored(id).hunt.open).toBe(true);
  expect((await window.fire({ ...turn(id), weapon: 'barrage', cell: 44 })).ok).toBe(false);
  expect(await window.fire({ ...turn(id), cells: [88] })).toMatchObject({ code: 'sonar-cleared' });
});
