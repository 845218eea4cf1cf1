import { describe, expect, it } from 'vitest';
import { gradeOf } from '../analysis/grading';
import { oddsOf } from '../analysis/odds';
import { openCells } from '../rules/shots';
import { explain } from './explain';
import { generateDrill } from './generate';
import { themeOf, THEMES } from './themes';

describe.each(THEMES)('a drill on %s', (theme) => {
  it.each([1, 2])('from seed %i has a clear answer, and accepts all its equals', (seed) => {
    const drill = generateDrill(theme, seed);
    const { rules, shots } = drill;
    expect(themeOf(rules, shots)).toBe(theme);

    const { chances } = oddsOf(rules, shots);
    const open = openCells(rules, shots);
    const peak = Math.max(...open.map((cell) => chances[cell]));
    const best = open.filter((cell) => chances[cell] >= 0.98 * peak);
    const rest = open.filter((cell) => !best.includes(cell));
    expect(best.length).toBeLessThanOrEqual(4);
    expect(Math.max(...rest.map((cell) => chances[cell]))).toBeLessThanOrEqual(0.8 * peak);

    for (const cell of best) {
      const { solved, assessment, reason } = explain(drill, cell);
      expect([solved, gradeOf(assessment), reason?.better]).toEqual([true, 'best', cell]);
      expect(rest).toContain(reason?.cell);
    }
    for (const cell of rest.filter((_, index) => index % 8 === 0)) {
      const { solved, reason } = explain(drill, cell);
      expect([solved, reason?.cell]).toEqual([false, cell]);
      expect(best).toContain(reason?.better);
    }
  });
});

it('a seed settles the drill', () => {
  expect(generateDrill('finish', 3)).toEqual(generateDrill('finish', 3));
  expect(generateDrill('finish', 3).shots).not.toEqual(generateDrill('finish', 4).shots);
});
