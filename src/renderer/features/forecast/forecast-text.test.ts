import { expect, test } from 'vitest';
import { replay, viewOf } from '../../../core/game/game';
import { unwrap } from '../../../core/result';
import { ARSENAL } from '../../../core/rules/rules';
import { seededSetup } from '../../../core/testing';
import { ForecastText } from './forecast-text';

const players = [
  { kind: 'human', name: 'Ada' },
  { kind: 'computer', level: 'admiral' },
];

test.each([
  [[0.02, 0.03, 0], false, 'With this aim, your chance was 3% at best.'],
  [[0.001, 0], true, 'With this aim, Ada’s chance was under 1% at best.'],
  [[0.02, 0.3, 0], false, 'No single shot turned this game.'],
])('chances of %j with no turning point are explained', (chances, someoneElses, text) => {
  const moments = chances.map((chance) => ({ chance }));
  expect(
    new ForecastText({ mode: 'solo', players }, someoneElses).noTurningPoint({ moments }),
  ).toBe(text);
});

test.each([
  [1, 'When you resigned, your chance of winning was 1%.'],
  [0, 'When Ben resigned, your chance of winning was 1%.'],
])('a resignation that side %i wins gives the chance that the graph shows', (winner, text) => {
  const view = {
    mode: 'remote',
    players: [players[0], { kind: 'remote', name: 'Ben', key: '' }],
    outcome: { winner, resigned: true },
  };
  expect(new ForecastText(view, false).resignation({ moments: [{ chance: 0.01 }] })).toBe(text);
});

test('with weapons a move is named by its turn, which sonar does not end', () => {
  const moves = [
    { kind: 'fire', by: 0, weapon: 'sonar', cell: 44 },
    { kind: 'fire', by: 0, cells: [0] },
    { kind: 'fire', by: 1, weapon: 'charges', cell: 11, direction: 'down' },
    { kind: 'fire', by: 0, cells: [1] },
  ];
  const text = new ForecastText(viewOf(unwrap(replay(seededSetup(ARSENAL, 1), moves)), 0), false);
  const swings = moves.map((_, step) => ({
    before: { step, chance: 0.4 },
    after: { step: step + 1, chance: 0.5, shotsNeeded: [20, 21] },
  }));
  expect(swings.map((swing) => text.lines(swing)[0])).toEqual([
    'Your turn 1: Sonar at E5',
    'Your turn 1: Shot at A1',
    'Captain’s turn 1: Depth charges at B2 down',
    'Your turn 2: Shot at A2',
  ]);
  expect(text.lines(swings[0])[2]).toBe('Turns still needed, roughly: you 20, Captain 21');
  expect(text.turningPoint(swings[3])).toBe('Turning point: your turn 2, from 40% to 50%');
});
