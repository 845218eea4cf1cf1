import { describe, expect, it } from 'vitest';
import { BATTLE_BOATS } from '../../../core/rules/rules';
import { MistakeStore } from '../mistakes';
import { NO_MEMORY, recallMemory } from './opponent-memory';
import { historyPage } from './rows';
import { select } from './selection';
import { history, LATEST } from './testing';

describe('games between two computers', () => {
  const BO = { friend: 'Bo', key: 'a' };
  const played = () =>
    history({ ...BO, sealed: 'unverified' }, { ...BO, sealed: 'disputed' }, { ...BO, won: false });

  it('have a record for each key, under the latest names', () => {
    const { headToHead } = history(
      { name: 'Zed', ...BO },
      { name: 'Zed', friend: 'Al', key: 'b', won: false },
      { name: 'Zed', friend: 'Al' },
      { name: 'Ann', friend: 'Bob', key: 'a', won: false },
      { name: 'Zed', friend: 'Al', key: 'a', sealed: 'unverified' },
    ).summary();
    expect(headToHead).toEqual([
      { first: 'Zed', second: 'Al', firstWins: 2, secondWins: 1, remote: true, unverified: 1 },
      { first: 'Al', second: 'Zed', firstWins: 0, secondWins: 1 },
      { first: 'Zed', second: 'Al', firstWins: 0, secondWins: 1, remote: true },
    ]);
  });

  it.each([true, false])('count for neither side if disputed (won: %s)', (won) => {
    expect(history(BO, { ...BO, won, sealed: 'disputed' }).summary().headToHead).toMatchObject([
      { firstWins: 1, secondWins: 0 },
    ]);
  });

  it('are marked in the history, and pass the filter for friends', () => {
    const friends = select(
      { rules: null, opponent: 'friend', days: null, includeAssisted: true },
      0,
    );
    expect(historyPage(played().database, friends, LATEST, 0).rows).toMatchObject([
      { remote: 1, disputed: 0, unverified: 0 },
      { remote: 1, disputed: 1, unverified: 0 },
      { remote: 1, disputed: 0, unverified: 1 },
    ]);
  });

  it('sort by result with the disputed ones last, either way', () => {
    const { page } = played();
    expect(page({ column: 'result', descending: true }).games).toEqual([0, 2, 1]);
    expect(page({ column: 'result', descending: false }).games).toEqual([2, 0, 1]);
  });

  it('give the CSV a result of Win, Loss or Disputed', () => {
    const lines = played().csv().trim().split('\r\n');
    expect(lines.map((line) => line.split(',').slice(3, 5).join())).toEqual([
      'Opponent,Result',
      'Bo,Loss',
      'Bo,Disputed',
      'Bo,Win',
    ]);
  });

  it('say in the CSV’s last column, and in their record, which are not verified', () => {
    const { csv, summary } = history(
      { friend: 'Cy' },
      BO,
      { ...BO, sealed: 'disputed' },
      { ...BO, sealed: 'unverified', won: false },
      { ...BO, friend: 'Bob', sealed: 'unverified' },
    );
    const lines = csv().trim().split('\r\n');
    expect(lines.map((line) => line.split(',').at(-1))).toEqual([
      'Verified',
      'No',
      'No',
      'No',
      'Yes',
      '',
    ]);
    expect(summary().headToHead.map(({ unverified }) => unverified)).toEqual([2, undefined]);
  });

  it('teach Admiral nothing, and stay out of the figures against the computer', () => {
    const { database, games, summary } = played();
    expect(recallMemory(database, games, BATTLE_BOATS, 0)).toEqual(NO_MEMORY);
    expect(summary()).toMatchObject({ totals: [], streak: { best: 0 }, habits: null });
  });

  it('give drills, as two players at one computer do not', () => {
    const { database, ids } = history({ ...BO, sealed: 'unverified' }, { friend: 'Bo' });
    expect(new MistakeStore(database).unpickedGames()).toEqual([ids[0]]);
  });
});
