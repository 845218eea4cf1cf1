import { describe, expect, it } from 'vitest';
import { createRandom } from '../random';
import { ok, unwrap } from '../result';
import { customRules, seededLayout, seeds } from '../testing';
import { allPlacements, isOnEdge } from './grid';
import { checkLayout, emptyDraft, occupiedCells, place, type Draft } from './placement';
import { CLASSIC, RULE_SETS, type Rules } from './rules';
import { completeLayout, randomLayout } from './shuffle';

const keyOf = (draft: Draft): string => JSON.stringify(draft);

/** Every legal way to add ship number `index` to a draft. */
const extensions = (rules: Rules, draft: Draft, index: number): Draft[] =>
  allPlacements(rules.size, rules.fleet[index]!.length)
    .map((placement) => place(rules, draft, index, placement))
    .filter((placed) => placed.ok)
    .map(({ value }) => value);

describe.each([
  { touching: true, rules: customRules([4, 4], { size: 5 }) },
  { touching: false, rules: customRules([5, 3], { size: 5, touching: false }) },
])('two ships on 5×5, touching $touching', ({ rules }) => {
  const DRAWS = 10_000;
  const afterFirstShip = extensions(rules, emptyDraft(rules), 0).map((draft) =>
    extensions(rules, draft, 1),
  );
  const layouts = afterFirstShip.flat();
  // Five standard deviations above the mean of the chi-square distribution.
  const limit = layouts.length - 1 + 5 * Math.sqrt(2 * (layouts.length - 1));

  function chiSquare(draw: () => Draft): number {
    const counts = new Map<string, number>();
    for (const key of Array.from({ length: DRAWS }, draw).map(keyOf))
      counts.set(key, (counts.get(key) ?? 0) + 1);
    const expected = DRAWS / layouts.length;
    return layouts
      .map((layout) => counts.get(keyOf(layout)) ?? 0)
      .reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  }

  it('draws every whole layout equally often', () => {
    const random = createRandom(1);
    expect(chiSquare(() => unwrap(randomLayout(rules, random)))).toBeLessThan(limit);
  });

  it('would be caught placing one ship after another', () => {
    const random = createRandom(1);
    expect(chiSquare(() => random.pick(random.pick(afterFirstShip)))).toBeGreaterThan(limit);
  });
});

describe('random fleets', () => {
  it.each(RULE_SETS)('are legal and follow from the seed in $name', (rules) => {
    for (const seed of seeds(20))
      expect(checkLayout(rules, seededLayout(rules, seed))).toEqual(ok(seededLayout(rules, seed)));
  });

  it('are all different, cover every cell, and often but not always touch or lie on edges', () => {
    const layouts = seeds(2000).map((seed) => seededLayout(CLASSIC, seed));
    const occupied = layouts.map((layout) => occupiedCells(CLASSIC, layout));
    const touching = layouts.filter(
      (layout) => !checkLayout({ ...CLASSIC, touching: false }, layout).ok,
    );
    const onEdges = occupied.filter((cells) => cells.some((cell) => isOnEdge(CLASSIC.size, cell)));

    expect(new Set(layouts.map(keyOf)).size).toBe(layouts.length);
    expect(new Set(occupied.flat()).size).toBe(100);
    for (const { length } of [touching, onEdges]) {
      expect(length).toBeGreaterThan(layouts.length / 2);
      expect(length).toBeLessThan(layouts.length);
    }
  });

  it('are refused when the fleet cannot fit', () => {
    const rules = customRules([5, 5, 5, 5], { size: 5, touching: false });
    expect(randomLayout(rules, createRandom(1))).toMatchObject({ code: 'fleet-needs-water' });
  });
});

describe('the rest of a fleet', () => {
  it.each(RULE_SETS)('is drawn legally round the ships already placed in $name', (rules) => {
    for (const seed of seeds(20)) {
      const draft = seededLayout(rules, seed).map((it, ship) => ((seed + ship) % 3 ? null : it));
      const layout = completeLayout(rules, draft, createRandom(seed, 1))!;
      expect(checkLayout(rules, layout).ok).toBe(true);
      expect(layout.map((it, ship) => draft[ship] && it)).toEqual(draft);
    }
  });

  it('keeps clear of a one-cell boat whichever way it points', () => {
    const rules = customRules([1, 5, 5, 5, 5], { size: 5 });
    for (const seed of seeds(10)) {
      const draft = emptyDraft(rules).with(0, { cell: 12, direction: 'down' });
      expect(checkLayout(rules, completeLayout(rules, draft, createRandom(seed))!).ok).toBe(true);
    }
  });

  it('is searched for on a full board, and given up where the placed ships leave no room', () => {
    const rules = customRules(Array<number>(12).fill(3), { size: 6 });
    const from = (cell: number) =>
      completeLayout(
        rules,
        emptyDraft(rules).with(0, { cell, direction: 'across' }),
        createRandom(1),
      );
    expect(checkLayout(rules, from(0)!).ok).toBe(true);

    const lanes = customRules([3, 5, 5], { size: 5, touching: false });
    const draft = emptyDraft(lanes).with(0, { cell: 6, direction: 'across' });
    expect(completeLayout(lanes, draft, createRandom(1))).toBeUndefined();
  });
});
