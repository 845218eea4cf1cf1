import { describe, expect, it, vi } from 'vitest';
import type { Filter } from '../../../contract/history';
import { CLASSIC } from '../../../core/rules/rules';
import { history } from './testing';

describe('a filter', () => {
  it.each<[Partial<Filter>, number[]]>([
    [{}, [0, 1, 2, 3, 4]],
    [{ rules: 'Classic' }, [1]],
    [{ opponent: 'captain' }, [1, 2]],
    [{ opponent: 'friend' }, [4]],
    [{ includeAssisted: false }, [0, 1, 3, 4]],
    [{ days: 365 }, [1, 2, 3, 4]],
    [{ rules: 'Battle Boats', opponent: 'cadet', days: 365 }, [3]],
    [{ rules: "' OR 1 --" }, []],
  ])('%o applies to the table, the figures and the export alike', (filter, expected) => {
    const { passing, summary, csv } = history(
      { at: '2024-01-01' },
      { rules: CLASSIC, level: 'captain' },
      { level: 'captain', hinted: true },
      {},
      { friend: 'Bo' },
    );
    expect(passing(filter)).toEqual(expected);
    const { totals, ruleNames } = summary(filter);
    expect(totals.reduce((sum, { games }) => sum + games, 0)).toBe(
      expected.filter((game) => game !== 4).length,
    );
    expect(ruleNames).toHaveLength(2);
    expect(csv(filter).trim().split('\r\n')).toHaveLength(expected.length + 1);
  });
});

describe('local days', () => {
  it('begin at the player’s midnight', () => {
    vi.stubEnv('TZ', 'Asia/Kolkata');
    const { passing } = history({ at: '2026-01-14T23:59+05:30' }, { at: '2026-01-15T00:00+05:30' });
    expect(passing({ days: 1 }, '2026-01-15T01:00+05:30')).toEqual([1]);
    expect(passing({ days: 2 }, '2026-01-15T01:00+05:30')).toEqual([0, 1]);
  });

  it('hold a game dated in the future with the next one played, as the trend does', () => {
    vi.stubEnv('TZ', 'UTC');
    const dates = [
      '2026-01-10',
      '2031-05-05',
      '2026-01-12',
      '2031-05-06',
      '2026-01-15',
      '2031-05-07',
    ];
    const { passing } = history(...dates.map((at) => ({ at })));
    expect(passing({ days: 1 }, '2026-01-15T12:00Z')).toEqual([3, 4, 5]);
    expect(passing({ days: 4 }, '2026-01-15T12:00Z')).toEqual([1, 2, 3, 4, 5]);
  });

  // New York's 8 March has 23 hours, and its 1 November 25.
  it.each([
    [
      '2026-03-07T23:59-05:00',
      '2026-03-08T00:00-05:00',
      '2026-03-08T23:59-04:00',
      '2026-03-09T00:00-04:00',
    ],
    [
      '2026-10-31T23:59-04:00',
      '2026-11-01T00:00-04:00',
      '2026-11-01T23:59-05:00',
      '2026-11-02T00:00-05:00',
    ],
  ])('hold across the clock change after %s', (...times) => {
    vi.stubEnv('TZ', 'America/New_York');
    const { passing, summary } = history(...times.map((at) => ({ at })));
    expect(passing({ days: 2 }, times[3])).toEqual([1, 2, 3]);
    expect(summary({}, times[3]).trend).toMatchObject({
      unit: 'day',
      points: [
        { games: 1 },
        { games: 2, time: Date.parse(times[1]) },
        { games: 1, time: Date.parse(times[3]) },
      ],
    });
  });
});
