import { describe, expect, it } from 'vitest';
import { createRandom } from '../random';
import { mistakeTrends } from './mistake-trends';

const GOOD = { chance: 0.5, rival: null };

/** Fifty shots, of which `counts` says how many had each reason. */
function hunt(counts, waste = { edge: 0.5, 'damaged-ship': 1, likelier: 1 }) {
  const bad = Object.entries(counts).flatMap(([code, count]) =>
    Array(count).fill({ ...GOOD, reason: { code, waste: waste[code] } }),
  );
  return [...bad, ...Array(50 - bad.length).fill(GOOD)];
}

const changeOver = (counts) => mistakeTrends(counts.map((edge) => hunt({ edge })))[0].change;

describe('the trends in mistakes', () => {
  it('list the kinds made, the costliest first', () => {
    const hunts = [hunt({ edge: 6, likelier: 9 }), hunt({ edge: 2, 'damaged-ship': 5 })];
    expect(mistakeTrends(hunts)).toEqual([
      { kind: 'unfinished', cost: 2.5, counts: [0, 5], change: null },
      { kind: 'cramped', cost: 2, counts: [6, 2], change: null },
    ]);
    expect(mistakeTrends([])).toEqual([]);
  });

  it('make no more of a game that was one bad shot than of any other bad shot', () => {
    const hunts = [hunt({ edge: 6 }), hunt({ edge: 1 }).slice(0, 1)];
    expect(mistakeTrends(hunts)[0].counts).toEqual([6, 1]);
  });

  it('compare the later half of six games or more with the earlier', () => {
    expect(changeOver([9, 9, 9, 0, 0])).toBeNull();
    expect(changeOver([9, 10, 11, 2, 1, 0])).toEqual({ earlier: 20, lately: 2, verdict: 'fading' });
    expect(changeOver([0, 1, 2, 11, 10, 9])?.verdict).toBe('growing');
  });

  it('claim nothing from a few mistakes, or from one bad game', () => {
    expect(changeOver([1, 1, 1, 0, 0, 0])?.verdict).toBe('steady');
    expect(changeOver([40, 2, 2, 2, 2, 2])?.verdict).toBe('steady');
  });

  it('call a habit mended that was dropped at once, and put it last', () => {
    const hunts = [40, 0, 0, 0, 0, 0].map((count) => hunt({ 'damaged-ship': count, edge: 1 }));
    expect(mistakeTrends(hunts)).toMatchObject([
      { kind: 'cramped', cost: 0.5, change: { verdict: 'steady' } },
      { kind: 'unfinished', cost: 0, change: { verdict: 'mended' } },
    ]);
  });

  it('seldom see a change in a player who has not changed', () => {
    const random = createRandom(1);
    const mistakes = () => Array.from({ length: 50 }).filter(() => random.below(10) === 0).length;
    const changes = Array.from({ length: 400 }, () =>
      changeOver(Array.from({ length: 8 }, mistakes)),
    );
    expect(changes.filter(({ verdict }) => verdict !== 'steady').length).toBeLessThan(20);
  });
});
