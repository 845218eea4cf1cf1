import { expect, test } from 'vitest';
import type { HistoryRow } from '../../../contract/history';
import { originOf, deletionWarning, resultNotes, resultOf } from './history-text';

const LOSS: HistoryRow = {
  id: 'game',
  finishedAt: 0,
  player: 'Bob',
  rules: 'Classic',
  opponent: 'captain',
  friend: null,
  remote: 0,
  disputed: 0,
  unverified: 0,
  won: 0,
  assisted: 0,
  shots: 3,
  hits: 1,
  accuracy: null,
  playMs: 0,
  someoneElses: 0,
  challenge: null,
  resigned: false,
  hinted: [],
};
const FRIENDS = { opponent: 'friend', friend: 'Ada' } as const;
const REMOTE = { ...FRIENDS, remote: 1 } as const;
const DAILY = { challenge: { daily: '2026-03-10', late: false } };
const CODE = { challenge: { daily: null, late: false } };

test.each<[Partial<HistoryRow>, RegExp]>([
  [{}, /^Loss$/],
  [{ resigned: true, assisted: 1, hinted: [0] }, /^Resigned, assisted$/],
  [DAILY, /^Daily, .*10.*2026; Loss$/],
  [{ challenge: { daily: '2026-03-10', late: true } }, /2026, late; Loss$/],
  [CODE, /^Challenge code; Loss$/],
  [{ ...FRIENDS, assisted: 1, hinted: [0] }, /^Ada won; Bob took a hint$/],
  [{ ...FRIENDS, won: 1, resigned: true, hinted: [1] }, /^Bob won; Ada resigned; Ada took a hint$/],
  [REMOTE, /^Loss$/],
  [{ ...REMOTE, won: 1, resigned: true, unverified: 1 }, /^Win; Ada resigned; Not verified$/],
  [{ ...REMOTE, won: 1, resigned: true, disputed: 1 }, /^Disputed$/],
  [{ ...REMOTE, someoneElses: 1, unverified: 1 }, /^Ada won; Not verified$/],
])('a row with %j reads %s', (changes, words) => {
  const row = { ...LOSS, ...changes };
  expect([originOf(row) ?? [], resultOf(row), resultNotes(row)].flat().join('; ')).toMatch(words);
});

test.each<[Partial<HistoryRow>, number, RegExp, RegExp]>([
  [{}, 3, /Classic against Captain.*Admiral will unlearn/, /streak|first go/],
  [FRIENDS, 3, /Bob against Ada.*Head to head/, /Admiral/],
  [REMOTE, 3, /Classic against Ada.*Head to head/, /Admiral/],
  [{ ...REMOTE, disputed: 1 }, 3, /leave the history\./, /Head to head/],
  [CODE, 3, /Classic challenge.*first go/, /Admiral|calendar|streak/],
  [DAILY, 1, /daily challenge for.*calendar.*first go.*from 3 days to 1\./, /Admiral/],
  [{ ...DAILY, someoneElses: 1 }, 3, /daily challenge for.*Bob’s game/, /first go/],
])('deleting a game with %j says what follows, and no more', (changes, to, said, unsaid) => {
  const warning = deletionWarning({ ...LOSS, ...changes }, { from: 3, to });
  expect(warning).toMatch(said);
  expect(warning).not.toMatch(unsaid);
});
