import { expect, test } from 'vitest';
import { play, replay, startGame, viewOf, type Game } from '../../../../core/game/game';
import { unwrap } from '../../../../core/result';
import { customRules, layoutAt, seededSetup } from '../../../../core/testing';
import { after } from '../../../app/testing';
import { bestWeaponText, highlightOf } from './highlight';

const RULES = customRules([3, 2]);
const FLEET = layoutAt(RULES, 'A1 h', 'C1 h');
const SHIP_CELLS = ['A1', 'A2', 'A3', 'C1', 'C2'];
const WATER = ['B1', 'B2', 'B3', 'B4', 'B5', 'D1', 'D2', 'D3'];

/** Each side's shots in turn, as x for a hit and . for a miss. */
function gameOf(own: string, enemy: string, changes = {}): Game {
  const cellsOf = (shots: string) => {
    const left = { x: [...SHIP_CELLS], '.': [...WATER] };
    return Array.from(shots, (shot) => left[shot].shift());
  };
  const replies = cellsOf(enemy);
  const moves = cellsOf(own).flatMap((cell, round) => [cell, replies[round] ?? []].flat());
  const setup = seededSetup(RULES, 1, { layouts: [FLEET, FLEET], ...changes });
  return after(unwrap(startGame(setup)), ...moves);
}

const highlight = (game: Game) => highlightOf(viewOf(game, 0), game.outcome);

test.each([
  ['xxxxx', '....', 'A perfect game: you never missed.'],
  ['...xxxxx', 'xxx....', 'A comeback: you were 3 hits behind, and still won.'],
  ['xxxx.x', 'xxxx.', 'A win by one shot: Captain needed just one more hit.'],
  ['xxxx.x', 'x....', 'You sank the whole fleet in 6 shots, and lost no ship.'],
  ['xxxx.x', 'xxx..', 'You sank the fleet in 6 shots, with 1 ship of your own still afloat.'],
  ['xxxx..', 'xxxx.x', 'So close: you needed just one more hit.'],
  ['xx.....', '..xxxxx', 'You led by 2 hits, but Captain came back.'],
  ['.xxx..', 'xxxx.x', 'You sank 1 of 2 ships, and were 2 hits from winning.'],
  ['x.....', 'xxxx.x', 'Captain took 6 shots, and you were 4 hits short.'],
])('%s against %s', (own, enemy, told) => {
  expect(highlight(gameOf(own, enemy))).toBe(told);
});

test('never missing a fleet that was known is not called perfect', () => {
  const game = gameOf('xxxxx', '....', { challenge: { daily: null, known: true } });
  expect(highlight(game)).toBe('You sank the whole fleet in 5 shots, and lost no ship.');
});

test('a resignation is told by what had been done', () => {
  const game = unwrap(play(gameOf('xxx', '...'), { kind: 'resign', by: 0 }));
  expect(highlight(game)).toBe('You had sunk 1 of 2 ships in 3 shots.');
});

test('a resignation with no ship sunk has nothing to be proud of', () => {
  expect(highlight(unwrap(play(gameOf('x', '.'), { kind: 'resign', by: 0 })))).toBeNull();
});

test('a friend’s resignation is told by what the player had done', () => {
  const game = unwrap(play(gameOf('xxx', '...'), { kind: 'resign', by: 1 }));
  const players = [game.setup.players[0], { kind: 'remote', name: 'Ben', key: '' }];
  expect(highlight({ ...game, setup: { ...game.setup, players } })).toBe(
    'You had sunk 1 of 2 ships in 3 shots.',
  );
});

test('with weapons it counts turns, and names the weapon that hit most', () => {
  const rules = { ...RULES, fleet: [{ ...RULES.fleet[0], weapon: 'charges' }, RULES.fleet[1]] };
  const charges = { kind: 'fire', by: 0, weapon: 'charges', cell: 1, direction: 'across' };
  const opened = unwrap(replay(seededSetup(rules, 1, { layouts: [FLEET, FLEET] }), [charges]));
  const game = after(opened, 'B1', 'B1', 'B2', 'C1', 'B3', 'C2');
  expect(highlight(game)).toBe('You sank the whole fleet in 4 turns, and lost no ship.');
  expect(bestWeaponText(viewOf(game, 0))).toBe(
    'Your best weapon was Depth charges, with 3 hits in one turn.',
  );
  expect(bestWeaponText(viewOf(game, 1))).toBeNull();
});
