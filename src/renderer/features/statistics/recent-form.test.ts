import { expect, it } from 'vitest';
import { recentFormAt } from './recent-form';

it('form, of wins and accuracy alike, reaches back to ten games, and never forward', () => {
  const points = [
    { games: 2, wins: 0, accuracy: 0.25, shots: 30 },
    { games: 9, wins: 3, accuracy: 0.75, shots: 10 },
    { games: 1, wins: 1, accuracy: null, shots: 0 },
    { games: 12, wins: 9, accuracy: null, shots: 0 },
  ];
  expect(points.map((_, index) => recentFormAt(points, index))).toEqual([
    { games: 2, wins: 0, accuracy: 0.25 },
    { games: 11, wins: 3, accuracy: 0.375 },
    { games: 10, wins: 4, accuracy: 0.75 },
    { games: 12, wins: 9, accuracy: null },
  ]);
});
