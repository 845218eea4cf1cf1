import { describe, expect, it } from 'vitest';
import { answerShots } from '../game/referee';
import { createRandom } from '../random';
import { allCells } from '../rules/grid';
import { shipsOf } from '../rules/placement';
import { CLASSIC, SEA_BATTLE, type Rules } from '../rules/rules';
import { isHit, openCells, type Shot } from '../rules/shots';
import { cellsAt, customRules, seededLayout, seeds, sinkFleet } from '../testing';
import { assess, gradeOf } from './grading';
import { oddsOf } from './odds';
import { estimateOdds } from './odds/estimate';
import { positionAfter } from './odds/position';
import { preciseEstimate, preciseOddsOf } from './precise-odds';
import { worstError } from './testing';

const randomGame = (rules: Rules, seed: number): Shot[] =>
  answerShots(rules, seededLayout(rules, seed), createRandom(seed).shuffled(allCells(rules.size)));

describe('an estimate', () => {
  it.each([
    CLASSIC,
    customRules([3, 3, 2, 2, 1], { name: 'touching namesakes', size: 6 }),
    customRules([3, 3, 2, 2], { name: 'named hits', size: 6, namesHits: true }),
    customRules([3, 2, 2, 1], { name: 'no touching', size: 5, touching: false }),
  ])('is within a point of an exact count, and 0 or 1 only where that is: $name', (rules) => {
    for (const seed of seeds(2)) {
      const game = randomGame(rules, seed);
      for (let turn = rules.size; turn < game.length; turn += rules.size) {
        const shots = game.slice(0, turn);
        const [truth, estimate] = [oddsOf(rules, shots), preciseEstimate(rules, shots)];
        expect(truth.exact).toBe(true);
        expect(estimate.margin).toBeLessThanOrEqual(0.01);
        expect(worstError(estimate.chances, truth.chances)).toBeLessThan(0.01);
        for (const [cell, chance] of estimate.chances.entries())
          if (chance === 0 || chance === 1) expect(truth.chances[cell]).toBeCloseTo(chance, 12);
      }
    }
  });

  it('is within a point of a long run of whole layouts, in Sea Battle', () => {
    const shots = sinkFleet('captain', SEA_BATTLE, seededLayout(SEA_BATTLE, 1), 1).slice(0, 25);
    const long = estimateOdds(positionAfter(SEA_BATTLE, shots), 40_000_000, createRandom(9));
    const odds = preciseOddsOf(SEA_BATTLE, shots);
    expect(odds.exact).toBe(false);
    expect(worstError(odds.chances, long.chances)).toBeLessThan(0.01);
    expect(preciseOddsOf(SEA_BATTLE, shots)).toEqual(odds);
  });

  it('gives Sea Battle’s J4 and its mirror image G10 the same 25%, and the same grade', () => {
    const odds = preciseOddsOf(SEA_BATTLE, []);
    const [one, other] = cellsAt(SEA_BATTLE, 'J4 G10').map((cell) =>
      assess(odds, allCells(10), [cell], cell),
    );
    expect(one.chance).toBeCloseTo(0.25, 2);
    expect(other.chance).toBeCloseTo(one.chance, 12);
    expect([gradeOf(one), gradeOf(other)]).toEqual(['best', 'best']);
  });

  it('knows that a ship which can go only one way goes there', () => {
    const [corner, below, beside] = cellsAt(SEA_BATTLE, 'A1 A2 B1');
    const { chances, exact } = preciseOddsOf(SEA_BATTLE, [
      { cell: corner, answer: 'hit' },
      { cell: below, answer: 'miss' },
    ]);
    expect([exact, chances[beside], chances[below]]).toEqual([false, 1, 0]);
  });

  it('owns up to its error when no layout fits', () => {
    const odds = preciseOddsOf(CLASSIC, [{ cell: 0, answer: 'sunk', ship: 'Battleship' }]);
    expect(odds).toMatchObject({ exact: false, margin: 1 });
    expect(odds.chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  });
});

it.each([[[1, 1, 1, 1, 1, 1, 1, 1]], [[3, 1, 1, 1, 1, 1, 1, 1, 1]]])(
  'with only one-cell boats afloat, every open cell is exactly as likely: %j',
  (lengths) => {
    const rules = customRules(lengths, { size: 12 });
    const game = randomGame(rules, 1);
    const layout = seededLayout(rules, 1);
    const big = lengths[0] === 1 ? [] : shipsOf(rules, layout)[0].cells;
    const water = game
      .filter((shot) => !isHit(shot))
      .slice(0, 20)
      .map(({ cell }) => cell);
    const shots = answerShots(rules, layout, [...big, ...water]);
    const open = openCells(rules, shots);
    const odds = preciseOddsOf(rules, shots);
    expect(odds).toMatchObject({ exact: true, margin: 0 });
    expect(new Set(open.map((cell) => odds.chances[cell]))).toEqual(new Set([8 / open.length]));
    expect(gradeOf(assess(odds, open, [open[0]], open[0]))).toBeNull();
  },
);
