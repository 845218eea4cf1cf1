import { expect, test } from 'vitest';
import { viewOf } from '../../../../core/game/game';
import { CLASSIC } from '../../../../core/rules/rules';
import { after, newGame } from '../../../app/testing';
import { fleetsText, lastRoundText, battleSummaryText } from './narration';

test('arriving tells the game, a coin toss until the first shot, and whose turn it is', () => {
  const game = newGame(CLASSIC, { first: 1, tossed: true });
  expect(battleSummaryText(viewOf(game, 0))).toBe(
    "Classic against Captain. Captain won the coin toss, and fires first. Enemy's turn.",
  );
  expect(battleSummaryText(viewOf(after(game, 'B1', 'B1', 'B2'), 0))).toBe(
    'Classic against Captain. Your turn.',
  );
});

test('the last round holds all of each side’s turn, in order', () => {
  const game = newGame({ ...CLASSIC, turn: 'again' });
  expect(lastRoundText(viewOf(game, 0))).toBe('No shot has been fired. Your turn.');
  expect(lastRoundText(viewOf(after(game, 'B1', 'B1', 'A1', 'B2', 'D4'), 0))).toBe(
    "Your shot: A1, hit. Your shot: B2, miss. Enemy's shot: D4, miss. Your turn.",
  );
});

test('the fleets are told with each length afloat', () => {
  const [enemy, own] = fleetsText(viewOf(after(newGame(), 'I1', 'A1', 'I2', 'B1'), 0)).split(
    'Your',
  );
  expect(enemy).toBe(
    'The enemy’s fleet has taken 2 hits from 2 shots. Afloat: Aircraft Carrier of 5, Battleship of 4, Submarine of 3, Destroyer of 3. ',
  );
  expect(own).toMatch(/1 hit from 2 shots.*Patrol Boat of 2\.$/);
});
