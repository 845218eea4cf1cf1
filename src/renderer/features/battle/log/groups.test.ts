import { expect, test } from 'vitest';
import { viewOf } from '../../../../core/game/game';
import { CLASSIC, SALVO } from '../../../../core/rules/rules';
import { after, newGame } from '../../../app/testing';
import { battleLog } from './entries';
import { entryText } from './entry-text';
import { logGroups } from './groups';

function grouped(game: ReturnType<typeof newGame>): unknown[] {
  const view = viewOf(game, 0);
  const log = battleLog(view, view, null);
  return logGroups(log).map(({ summary, entries }) => [
    summary && entryText(summary),
    entries.length,
  ]);
}

test('each salvo is one group, summed up', () => {
  const game = after(newGame(SALVO, { tossed: true }), 'I1 I2 A1 B1 B2', 'B1 B2 B3 B4');
  expect(grouped(game)).toEqual([
    [null, 1],
    ['You hit 3 of 5.', 6],
    ['The enemy hit 0 of 4.', 4],
  ]);
});

test('single shots are not summed up, even one after another', () => {
  expect(grouped(after(newGame({ ...CLASSIC, turn: 'again' }), 'I1', 'I2'))).toEqual([
    [null, 1],
    [null, 2],
  ]);
});
