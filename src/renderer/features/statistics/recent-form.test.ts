import { expect, it } from 'vitest';
import { recentFormAt } from './recent-form';

it('form reaches back to ten games, and never forward', () => {
  const points = [
    { games: 2, wins: 0 },
    { games: 9, wins: 3 },
    { games: 1, wins: 1 },
    { games: 12, wins: 9 },
  ];
  expect(points.map((_, index) => recentFormAt(points, index))).toEqual([
    { games: 2, wins: 0 },
    { games: 11, wins: 3 },
    { games: 10, wins: 4 },
    { games: 12, wins: 9 },
  ]);
});
