import { describe, expect, it, vi } from 'vitest';
import { history } from './testing';

describe('the trend', () => {
  it('goes game by game in a short history', () => {
    expect(history({ accuracy: 0.5 }, { won: false }).summary().trend).toMatchObject({
      unit: 'game',
      points: [
        { games: 1, wins: 1, accuracy: 0.5 },
        { games: 1, wins: 0, accuracy: null },
      ],
    });
  });

  it('goes by local month in a long one, averaging the games that have an accuracy by their shots', () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    const { trend } = history(
      { at: '2025-12-31T23:59+13:00' },
      { at: '2026-01-01T00:00+13:00', accuracy: 0.5, misses: 1 },
      { at: '2026-01-09T00:00+13:00', accuracy: 1, won: false, misses: 2 },
      { at: '2026-01-31T23:59+13:00' },
      { at: '2026-05-20T00:00+12:00' },
    ).summary();
    expect(trend).toEqual({
      unit: 'month',
      points: [
        { time: Date.parse('2025-12-01T00:00+13:00'), games: 1, wins: 1, accuracy: null, shots: 0 },
        {
          time: Date.parse('2026-01-01T00:00+13:00'),
          games: 3,
          wins: 2,
          accuracy: 0.625,
          shots: 8,
        },
        { time: Date.parse('2026-05-01T00:00+12:00'), games: 1, wins: 1, accuracy: null, shots: 0 },
      ],
    });
  });
});
