import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { allCells, allPlacements } from '../rules/grid';
import { checkLayout } from '../rules/placement';
import { CLASSIC, RULE_SETS } from '../rules/rules';
import { cellsAt, customRules, houseRules, seededLayout } from '../testing';
import { areImpossible, fittingFleet } from './possible';
import { answerShots } from '../game/referee';

const someCells = (size, seed, count) =>
  createRandom(seed).shuffled(allCells(size)).slice(0, count);

test('true answers are never called impossible', () => {
  const anyRules = fc.oneof(fc.constantFrom(...RULE_SETS), houseRules);
  fc.assert(
    fc.property(anyRules, fc.nat(), fc.nat(225), (rules, seed, count) => {
      const cells = someCells(rules.size, seed, count);
      expect(areImpossible(rules, answerShots(rules, seededLayout(rules, seed), cells))).toBe(
        false,
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['touching', {}],
  ['apart', { touching: false }],
  ['named', { namesHits: true }],
])('with one answer changed, it agrees with trying every fleet: %s', (_, changes) => {
  const rules = customRules([3, 2], { size: 5, ...changes });
  const fleets = allPlacements(5, 3)
    .flatMap((long) => allPlacements(5, 2).map((short) => [long, short]))
    .filter((layout) => checkLayout(rules, layout).ok);
  const verdicts = Array.from({ length: 25 }, (_, seed) => {
    const shots = answerShots(
      rules,
      seededLayout(rules, seed),
      someCells(5, seed, 4 + (seed % 14)),
    );
    const { cell, answer } = shots.at(-1);
    const hit = { cell, answer: 'hit', ...(rules.namesHits && { ship: 'Ship 3' }) };
    const told = shots.with(-1, answer === 'miss' ? hit : { cell, answer: 'miss' });
    const cells = told.map((shot) => shot.cell);
    const fits = (layout) =>
      JSON.stringify(answerShots(rules, layout, cells)) === JSON.stringify(told);
    expect(areImpossible(rules, told)).toBe(!fleets.some(fits));
    const earlier = fittingFleet(rules, told.slice(0, -1));
    const found = fittingFleet(rules, told, earlier);
    expect(found !== 'impossible' && fits(found)).toBe(fleets.some(fits));
    return areImpossible(rules, told);
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test('a hit with water all round it is no Classic ship', () => {
  const misses = cellsAt(CLASSIC, 'A2 B1').map((cell) => ({ cell, answer: 'miss' }));
  expect(areImpossible(CLASSIC, [misses[0], { cell: 0, answer: 'hit' }])).toBe(false);
  expect(areImpossible(CLASSIC, [...misses, { cell: 0, answer: 'hit' }])).toBe(true);
});

test('the fleet that is found is legal, and the referee gives the same answers from it', () => {
  for (const rules of RULE_SETS)
    for (const count of [0, 20, 45, 60]) {
      const cells = someCells(rules.size, count, count);
      const shots = answerShots(rules, seededLayout(rules, count), cells);
      const fleet = fittingFleet(rules, shots);
      expect(checkLayout(rules, fleet).ok).toBe(true);
      expect(answerShots(rules, fleet, cells)).toEqual(shots);
    }
});

test('a fleet that is carried from shot to shot stays legal, and gives the same answers', () => {
  for (const rules of RULE_SETS) {
    const shots = answerShots(rules, seededLayout(rules, 1), someCells(rules.size, 1, 50));
    let fleet;
    for (const count of shots.keys()) {
      const told = shots.slice(0, count + 1);
      const cells = told.map(({ cell }) => cell);
      fleet = fittingFleet(rules, told, fleet);
      expect(checkLayout(rules, fleet).ok).toBe(true);
      expect(answerShots(rules, fleet, cells)).toEqual(told);
    }
  }
});
