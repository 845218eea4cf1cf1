import { expect, test } from 'vitest';
import { answerShots } from '../../game/referee';
import { createRandom } from '../../random';
import { allCells } from '../../rules/grid';
import { productOf } from '../../sums';
import { customRules, seededLayout, seeds } from '../../testing';
import { countedOddsOf } from '../odds';
import { estimateOdds } from './estimate';
import { LayoutCounts } from './layout-counts';
import { listLayouts } from './list';
import { positionAfter, type Position, type SlotWeight } from './position';
import { worstError } from '../testing';

const weightOf: SlotWeight = ({ cell, direction, cells }) =>
  (1 + ((cell + cells.length) % 3)) * (direction === 'down' ? 0.4 : 1);

function oneByOne(position: Position): LayoutCounts {
  const counts = new LayoutCounts(position.size);
  listLayouts(position, Infinity, (layout) => counts.add(layout, productOf(layout, weightOf)));
  return counts;
}

test.each([
  ['five ships', customRules([3, 3, 2, 2, 2], { size: 4 })],
  ['a boat', customRules([4, 3, 2, 1], { size: 4 })],
  ['no touching', customRules([3, 2, 2], { size: 5, touching: false })],
])('a layout counts for the weights of its slots, with %s', (_, rules) => {
  for (const seed of seeds(2)) {
    const cells = createRandom(seed).shuffled(allCells(rules.size));
    const game = answerShots(rules, seededLayout(rules, seed), cells);
    for (const turn of game.keys()) {
      const position = { ...positionAfter(rules, game.slice(0, turn)), weightOf };
      const [got, wanted] = [countedOddsOf(position), oneByOne(position)];
      expect(got.layouts / wanted.layouts).toBeCloseTo(1, 9);
      expect(worstError(got.chances, wanted.chances())).toBeLessThan(1e-9);
    }
  }
});

test('an estimate heeds the weights too', () => {
  const plain = positionAfter(customRules([3, 2, 2], { size: 5, touching: false }), []);
  const wanted = oneByOne({ ...plain, weightOf }).chances();
  const errorOf = (position: Position): number =>
    worstError(estimateOdds(position, 1_000_000, createRandom(0)).chances, wanted);
  expect(errorOf({ ...plain, weightOf })).toBeLessThan(0.03);
  expect(errorOf(plain)).toBeGreaterThan(0.06);
});
