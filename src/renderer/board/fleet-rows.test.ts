import { expect, test } from 'vitest';
import { SEA_BATTLE, type ShipClass } from '../../core/rules/rules';
import { fleetRows } from './fleet-rows';

const listed = (fleet: readonly ShipClass[]): string[] =>
  fleetRows(fleet).map(({ name, indexes }) => `${name} ${indexes.join()}`);

test('like ships share a row', () => {
  expect(listed(SEA_BATTLE.fleet)).toEqual([
    'Battleship 0',
    'Cruiser 1,2',
    'Destroyer 3,4,5',
    'Patrol Boat 6,7,8,9',
  ]);
});

test('a full row, another name or another length starts a new one', () => {
  const fleet = ['a3', 'a3', 'a3', 'b3', 'b2'].map(([name, length]) => ({
    name,
    length: Number(length),
  }));
  expect(listed(fleet)).toEqual(['a 0,1', 'a 2', 'b 3', 'b 4']);
});
