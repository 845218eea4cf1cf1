import { expect, test } from 'vitest';
import { replay } from '../game/game';
import { unwrap } from '../result';
import { ARSENAL } from '../rules/rules';
import { seededSetup } from '../testing';
import { knowledgeBefore } from './steps';

test.each([
  [true, [1, 0, 0, 0, 0]],
  [false, [0, 0, 0, 0, 0]],
])('with reveal %s, a review takes the enemy’s damage to be %j', (reveal, damage) => {
  const setup = seededSetup({ ...ARSENAL, reveal }, 1, { first: 0 });
  const hit = (by) => ({ kind: 'fire', by, cells: [setup.layouts[1 - by][0].cell] });
  const game = unwrap(replay(setup, [hit(0), hit(1)]));
  expect(knowledgeBefore(game, { by: 1, move: 1 }).arsenal.damage).toEqual(damage);
  expect(knowledgeBefore(game, { by: 0, move: 2 }).arsenal.damage).toEqual([1, 0, 0, 0, 0]);
});
