import { expect, test } from 'vitest';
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
