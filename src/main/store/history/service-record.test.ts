import { expect, test } from 'vitest';
import { BATTLE_BOATS, CLASSIC } from '../../../core/rules/rules';
import { serviceRecord } from './service-record';
import { history } from './testing';

test('the record counts every own game, but only a standard, unassisted win beats or is a best', () => {
  const { database } = history(
    { misses: 4 },
    { misses: 2, rules: { ...BATTLE_BOATS, name: 'Renamed' } },
    { won: false },
    { rules: CLASSIC, misses: 3 },
    { level: 'lieutenant', hinted: true },
    { level: 'captain', rules: { ...BATTLE_BOATS, size: 5 } },
    { level: 'admiral', someoneElses: true },
    { friend: 'Bob' },
  );
  expect(serviceRecord(database)).toEqual({
    rank: null,
    rankedGames: 0,
    opponents: {
      cadet: { wins: 3, losses: 1, beaten: true },
      lieutenant: { wins: 1, losses: 0, beaten: false },
      captain: { wins: 1, losses: 0, beaten: false },
      admiral: { wins: 0, losses: 0, beaten: false },
    },
    bests: [
      { rules: 'Classic', score: 20, armed: false },
      { rules: 'Battle Boats', score: 7, armed: false },
    ],
  });
});
