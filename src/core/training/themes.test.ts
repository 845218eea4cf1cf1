import { expect, it } from 'vitest';
import { sampleReasons } from '../coach/reasons/testing';
import { LayoutList } from '../coach/reasons/testing-layouts';
import { answerShots } from '../game/referee';
import { cellsAt, customRules, layoutAt } from '../testing';
import { themeOf, THEMES } from './themes';

const RULES = customRules([4, 2], { size: 6 });
const LAYOUT = layoutAt(RULES, 'B1 across', 'C2 across');

it.each([
  ['F6', 'search'],
  ['B2 B3', 'finish'],
  ['B2 B3 C2', 'touching'],
  ['B1 B2 B3 B4 C2', 'finish'],
  ['B2 C3 C2', 'touching'],
  ['B1 B2 B3 B4', 'last-ship'],
  ['C2 C3', undefined],
])('after %s the theme is %s', (fired, theme) => {
  expect(themeOf(RULES, answerShots(RULES, LAYOUT, cellsAt(RULES, fired)))).toBe(theme);
});

it('sets a task that is true of every layout that fits', () => {
  const seen = new Set<string | undefined>();
  for (const [known, [{ rules }]] of Map.groupBy(sampleReasons(), (sample) => sample.known)) {
    const theme = themeOf(rules, known);
    seen.add(theme);
    const fired = new Set(known.map(({ cell }) => cell));
    for (const layout of new LayoutList(rules, known).layouts) {
      const hit = layout.filter(({ cells }) => cells.some((cell) => fired.has(cell)));
      const afloat = layout.filter(({ cells }) => cells.some((cell) => !fired.has(cell)));
      const isDamaged = hit.some((ship) => afloat.includes(ship));
      const isTrue = {
        finish: isDamaged,
        search: !isDamaged,
        'last-ship': !isDamaged && afloat.length === 1,
        touching: isDamaged && hit.length > 1,
      };
      if (theme && !isTrue[theme]) expect.fail(JSON.stringify({ theme, rules, known }));
    }
  }
  expect(seen).toEqual(new Set([...THEMES, undefined]));
});
