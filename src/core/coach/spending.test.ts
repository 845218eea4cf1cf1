import { expect, test } from 'vitest';
import { replay, type Move } from '../game/game';
import { unwrap } from '../result';
import { ARSENAL, CLASSIC, type Rules } from '../rules/rules';
import { cellsAt, layoutAt, seededSetup } from '../testing';
import { unspentIn } from './spending';

/** The sides fire by turns. Each one's last ship, which carries sonar, is on I1 and I2. */
function unspentAfter(rules: Rules, ...typed: string[]) {
  const layout = layoutAt(rules, ...['A', 'C', 'E', 'G', 'I'].map((row) => `${row}1 across`));
  const moves = typed.map((text, index): Move => {
    const [name, weapon] = text.split(' ').reverse();
    const cells = cellsAt(rules, name);
    const attack = weapon ? { weapon, cell: cells[0] } : { cells };
    return { kind: 'fire', by: index % 2 ? 1 : 0, ...attack };
  });
  const game = unwrap(
    replay(seededSetup(rules, 1, { layouts: [layout, layout], first: 0 }), moves),
  );
  return unspentIn(rules, game, 0);
}

test('notices a weapon that sank when it could have been bought', () => {
  expect(unspentAfter(ARSENAL, 'B1', 'I1', 'B2', 'I2')).toEqual([
    { code: 'lost-weapon', weapon: 'sonar', points: 5 },
  ]);
});

test('does not blame a side that had just spent its points', () => {
  expect(unspentAfter(ARSENAL, 'B1', 'I1', 'strike J9', 'I2')).toEqual([]);
  expect(unspentAfter(ARSENAL, 'B1', 'B1', 'strike J9', 'I1', 'B2', 'I2')).toEqual([]);
});

test('notices points left at the end, once they would buy any weapon', () => {
  const misses = ['B1', 'B1', 'B2', 'B2', 'B3'];
  expect(unspentAfter(ARSENAL, ...misses.slice(0, -1))).toEqual([]);
  expect(unspentAfter(ARSENAL, ...misses)).toEqual([{ code: 'unspent', points: 6 }]);
  expect(unspentAfter(CLASSIC, ...misses)).toEqual([]);
});
