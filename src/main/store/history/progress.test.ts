import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../core/result';
import { BATTLE_BOATS_MIXED, CLASSIC } from '../../../core/rules/rules';
import { REVIEW_METHOD, ReviewStore } from '../reviews';
import { habitToMend, rankableGames, rankStanding } from './progress';
import { history } from './testing';

const classic = (accuracy, story = {}) => ({ rules: CLASSIC, misses: 3, accuracy, ...story });

const REASONS = {
  own: { code: 'damaged-ship', cell: 0, better: 1, hit: 2, waste: 1 },
  enemy: { code: 'touching', cell: 0, better: 1, hit: 2, waste: 1 },
};

/** Reviews a game so that the player's first `mistakes` shots are bad, and all of the enemy's. */
function review({ database, games, ids }, index, mistakes, method = REVIEW_METHOD) {
  const assessments = unwrap(games.loadFinished(ids[index])).shots.map(({ by }, shot) => ({
    chance: 0.1,
    rival: null,
    reason: by === 1 ? REASONS.enemy : shot < 2 * mistakes ? REASONS.own : undefined,
  }));
  new ReviewStore(database).save(ids[index], assessments, 0.5, method);
}

describe('the standing', () => {
  it('rests on the latest ten games', () => {
    const { database } = history(classic(0.1), ...Array(10).fill(classic(0.8)));
    expect(rankStanding(database)).toMatchObject({
      rankedGames: 10,
      rank: { level: 'captain', accuracy: 80 },
    });
  });

  it('leaves out games that are assisted, brief, unreviewed, shared, foreign or by house rules', () => {
    const { database, ids } = history(
      classic(0.6),
      classic(0.6, { won: false, misses: 10 }),
      classic(1, { hinted: true }),
      classic(1, { won: false, misses: 9 }),
      classic(undefined),
      classic(1, { friend: 'Bob' }),
      classic(1, { someoneElses: true }),
      classic(1, { rules: { ...CLASSIC, size: 9 } }),
    );
    expect(rankStanding(database)).toMatchObject({ rankedGames: 2, rank: null });
    expect(rankableGames(database).map(({ id }) => ids.indexOf(id))).toEqual([4, 1, 0]);
  });

  it('counts house rules that only rename a rule set and its ships', () => {
    const fleet = CLASSIC.fleet.map((ship, index) => ({ ...ship, name: `Duck ${index}` }));
    const { database } = history(
      ...Array(3).fill(classic(0.8, { rules: { ...CLASSIC, name: 'Pond', fleet } })),
    );
    expect(rankStanding(database)).toMatchObject({ rankedGames: 3, rank: { level: 'captain' } });
  });

  it('names what cost most in the last three', () => {
    const stored = history(...Array(4).fill(classic(0.5)));
    review(stored, 0, 5);
    expect(habitToMend(stored.database, stored.games)).toBeNull();
    review(stored, 1, 1);
    expect(habitToMend(stored.database, stored.games)).toBe('unfinished');
  });
});

describe('the mistakes', () => {
  it('are the player’s own, in order of play, among the games that pass the filter', () => {
    const stored = history(
      classic(0.5),
      classic(0.5),
      classic(0.5, { rules: BATTLE_BOATS_MIXED, misses: 1 }),
      classic(0.5, { friend: 'Bob' }),
      classic(0.5, { someoneElses: true }),
    );
    for (const index of stored.ids.keys()) review(stored, index, index + 1);
    expect(stored.mistakes()).toMatchObject({
      games: 3,
      trends: [{ kind: 'unfinished', cost: 2, counts: [1, 2, 3] }],
    });
    expect(stored.mistakes({ rules: 'Classic' }).games).toBe(2);
  });

  it('pass over a review by an older method, which has no reasons', () => {
    const stored = history(classic(0.5));
    review(stored, 0, 1, 1);
    expect(stored.mistakes()).toEqual({ games: 0, trends: [] });
  });
});
