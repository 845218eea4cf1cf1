import { describe, expect, test } from 'vitest';
import { gradeOf } from '../analysis/grading';
import { preciseEstimate, preciseOddsOf } from '../analysis/precise-odds';
import { worstError } from '../analysis/testing';
import { answerShots } from '../game/referee';
import { chooseShots } from '../opponents/choose';
import { createRandom } from '../random';
import { allCells } from '../rules/grid';
import type { Rules } from '../rules/rules';
import { openCells, shipsToSink, type Shot } from '../rules/shots';
import { cellsAt, customRules, layoutAt, seededLayout, seeds } from '../testing';
import { adviceFor } from './reasons/advice';
import { judge } from './reasons/find-reason';
import type { Reason } from './reasons/schema';
import { LayoutList } from './reasons/testing-layouts';

const TARGET = 'Flagship';
const RULES = customRules([], {
  size: 5,
  fleet: [
    { name: 'Escort', length: 3 },
    { name: TARGET, length: 3 },
    { name: 'Dinghy', length: 1 },
  ],
  objective: { kind: 'sink', ship: TARGET },
});

/** Positions part of the way through games of random shots. */
const positionsIn = (rules: Rules): Shot[][] =>
  seeds(8)
    .map((seed) => {
      const cells = createRandom(seed)
        .shuffled(allCells(rules.size))
        .slice(0, 2 * seed);
      return answerShots(rules, seededLayout(rules, seed), cells);
    })
    .filter((shots) => shipsToSink(rules, shots).length > 0);

describe.each<[string, Rules]>([
  ['unnamed hits', RULES],
  ['named hits', { ...RULES, namesHits: true }],
  ['ships that may not touch', { ...RULES, touching: false }],
])('with %s', (_, rules) => {
  const cases = positionsIn(rules).map((observations) => {
    const list = new LayoutList(rules, observations);
    const ways = list.ways.filter(({ name }) => name === TARGET);
    const through = (...wanted: number[]) =>
      ways.filter(({ cells }) => wanted.every((cell) => cells.includes(cell)));
    const truth = allCells(rules.size).map(
      (cell) => through(cell).reduce((sum, way) => sum + list.uses(way), 0) / list.layouts.length,
    );
    const open = openCells(rules, observations);
    const best = Math.max(...open.map((cell) => truth[cell]!));
    return { observations, odds: preciseOddsOf(rules, observations), through, truth, open, best };
  });

  test('the odds are exactly those of the named ship', () => {
    for (const { odds, truth } of cases) {
      expect(odds.exact).toBe(true);
      expect(worstError(odds.chances, truth)).toBeLessThan(1e-9);
    }
  });

  test('an estimate of them keeps within its margin', () => {
    for (const { observations, truth, open } of cases.slice(-3)) {
      const { chances, margin } = preciseEstimate(rules, observations);
      for (const cell of open)
        expect(Math.abs(chances[cell]! - truth[cell]!)).toBeLessThan(margin + 1e-5);
    }
  });

  test('the hint and Admiral take its likeliest cell', () => {
    for (const { observations, odds, truth, best } of cases) {
      const knowledge = { rules, observations, due: 1 };
      const { cells, reason } = adviceFor(knowledge, odds);
      const admirals = chooseShots({ level: 'admiral', seed: 1, knowledge, habits: [] });
      for (const cell of [cells[0]!, admirals[0]!]) expect(truth[cell]).toBeCloseTo(best, 9);
      expect(['target', 'line', 'afloat', 'certain']).toContain(reason?.code);
    }
  });

  test('every hit and every way that the coach cites is that ship’s', () => {
    const codes = new Set<Reason['code']>();
    for (const { observations, odds, truth, open, through } of cases)
      for (const cell of open) {
        const { reason } = judge(rules, observations, [cell], cell, odds);
        if (!reason) continue;
        codes.add(reason.code);
        expect(truth[reason.better]).toBeGreaterThan(truth[cell]!);
        if (reason.code === 'damaged-ship') expect(truth[reason.hit]).toBeCloseTo(1, 9);
        if ('hits' in reason) expect(through(...reason.hits)).toEqual(through());
        if ('here' in reason)
          expect([reason.here.ways, reason.there.ways]).toEqual([
            through(cell).length,
            through(reason.better).length,
          ]);
      }
    expect(codes).toContain('cornered-ship');
  });
});

test('leaving another damaged ship is no mistake, and leaving the named one is', () => {
  const rules = { ...RULES, namesHits: true };
  const layout = layoutAt(rules, 'A1 across', 'D2 across', 'B5 across');
  const judged = (fired: string, name: string): ReturnType<typeof judge> => {
    const known = answerShots(rules, layout, cellsAt(rules, fired));
    const move = cellsAt(rules, name);
    return judge(rules, known, move, move[0]!, preciseOddsOf(rules, known));
  };
  expect(judged('A1 A2', 'C3').reason).toBeUndefined();
  expect(gradeOf(judged('A1 A2', 'A3'))).toBe('blunder');
  expect(judged('A1 A2 D3', 'A3').reason).toMatchObject({ code: 'damaged-ship', ship: TARGET });
});
