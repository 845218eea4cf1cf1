import { describe, expect, it } from 'vitest';
import { oddsOf } from '../analysis/odds';
import { packLayout, type Habits } from '../game/habits';
import { answerShots } from '../game/referee';
import { learnedOdds } from '../learning/learned-odds';
import { isOnEdge, marginOf, type Cell } from '../rules/grid';
import { occupiedCells, shipsOf, type Layout } from '../rules/placement';
import { BATTLE_BOATS_MIXED, CLASSIC, SALVO, SEA_BATTLE, type Rules } from '../rules/rules';
import type { Shot } from '../rules/shots';
import { cellsAt, customRules, layoutAt, seededLayout, seeds, sinkFleet } from '../testing';
import { chooseShots } from './choose';

const move = (rules: Rules, shots: Shot[], seed = 1, habits: Habits = [], due = 1): Cell[] =>
  chooseShots({ level: 'admiral', seed, knowledge: { rules, observations: shots, due }, habits });

const hugsEdges = (layout: Layout): boolean =>
  occupiedCells(CLASSIC, layout).filter((cell) => isOnEdge(10, cell)).length >= 10;

/** Random Classic fleets that `isLiked`. */
function habitsOf(count: number, isLiked: (layout: Layout) => boolean): Habits {
  const fleets: Layout[] = [];
  for (let seed = 0; fleets.length < count; seed++) {
    const layout = seededLayout(CLASSIC, seed);
    if (isLiked(layout)) fleets.push(layout);
  }
  return fleets.map(packLayout);
}

describe('Admiral', () => {
  it('varies its openings', () => {
    const openings = seeds(12).map((seed) => {
      const shots: Shot[] = [];
      while (shots.length < 4) shots.push({ cell: move(CLASSIC, shots, seed)[0], answer: 'miss' });
      return shots.map(({ cell }) => cell).join();
    });
    expect(new Set(openings).size).toBeGreaterThan(8);
  });

  it('makes the same move whatever it was asked before', () => {
    const habits = habitsOf(6, hugsEdges);
    const game = sinkFleet('captain', CLASSIC, seededLayout(CLASSIC, 1), 1);
    const turns = [0, 10, 20, 30];
    const forwards = turns.map((turn) => move(CLASSIC, game.slice(0, turn), 1, habits));
    for (const seed of seeds(3))
      move(SEA_BATTLE, [], 1, [packLayout(seededLayout(SEA_BATTLE, seed))]);
    const backwards = turns
      .toReversed()
      .map((turn) => move(CLASSIC, game.slice(0, turn), 1, habits));
    expect(backwards.toReversed()).toEqual(forwards);
  });

  it('looks past the likeliest cell when another ends the game sooner', () => {
    // Of a line of five cells, the second and fourth find a two-cell ship; the third wastes a shot.
    const rules = customRules([2], { size: 5 });
    const shots = seeds(20).map((cell): Shot => ({ cell: cell + 5, answer: 'miss' }));
    for (const seed of seeds(10)) expect([1, 3]).toContain(move(rules, shots, seed)[0]);
  });

  it('spreads a salvo while hunting, and closes in on a hit', () => {
    const spread = move(SALVO, [], 1, [], 5);
    const isBeside = (a: Cell, b: Cell): boolean => [1, 10].includes(Math.abs(a - b));
    expect(spread.filter((cell) => spread.some((other) => isBeside(cell, other)))).toEqual([]);
    const closing = move(SALVO, [{ cell: 44, answer: 'hit' }], 1, [], 5);
    expect(closing.filter((cell) => isBeside(cell, 44)).length).toBeGreaterThanOrEqual(2);
  });

  it('sinks a crowded fleet that it has seen before, under named hits', () => {
    const rules = customRules([5, 4, 4, 3, 3, 3, 2, 1], { size: 5, namesHits: true });
    const layout = layoutAt(rules, 'A1h', 'B1h', 'C1h', 'D1h', 'E1h', 'B5v', 'E4h', 'D4');
    expect(sinkFleet('admiral', rules, layout, 1, [], [packLayout(layout)])).toHaveLength(25);
  });
});

describe('learning', () => {
  const edgeChance = (habits: Habits): number =>
    learnedOdds(CLASSIC, [], habits).chances.reduce(
      (sum, chance, cell) => sum + (isOnEdge(10, cell) ? chance : 0),
      0,
    );

  it('leaves the odds alone when no fleet, or no legal one, is remembered', () => {
    const plain = { ...oddsOf(CLASSIC, []), learned: false, margin: 0 };
    expect(learnedOdds(CLASSIC, [], [])).toEqual(plain);
    expect(learnedOdds(CLASSIC, [], [[0, 0, 0, 0, 0], [7]])).toEqual(plain);
  });

  it('finds no habit in random fleets', () => {
    expect(
      learnedOdds(
        CLASSIC,
        [],
        habitsOf(20, () => true),
      ).learned,
    ).toBe(false);
  });

  it('looks along the edges for a player who hugs them', () => {
    const habits = habitsOf(8, hugsEdges);
    expect(edgeChance([])).toBeLessThan(5);
    expect(edgeChance(habits)).toBeGreaterThan(9);
    expect(learnedOdds(CLASSIC, [], habits)).toMatchObject({ learned: true, exact: false });
  });

  it('stays away from wrecks for a player who keeps ships apart', () => {
    const habits = habitsOf(8, (layout) =>
      shipsOf(CLASSIC, layout).every(
        ({ cells }) =>
          !marginOf(10, cells).some((cell) => occupiedCells(CLASSIC, layout).includes(cell)),
      ),
    );
    const shots: Shot[] = [
      { cell: 44, answer: 'hit' },
      { cell: 45, answer: 'sunk', ship: 'Patrol Boat' },
    ];
    const { chances } = learnedOdds(CLASSIC, shots, habits);
    for (const cell of marginOf(10, [44, 45])) expect(chances[cell]).toBeLessThan(0.02);
  });

  it('finds a favourite slot in fleets that otherwise differ', () => {
    const habits = habitsOf(8, (layout) => layout[4].cell === 0);
    expect(learnedOdds(CLASSIC, [], habits).chances[0]).toBeGreaterThan(0.3);
  });

  it.each([CLASSIC, SEA_BATTLE, BATTLE_BOATS_MIXED])(
    'sinks a reused $name fleet with hardly a miss',
    (rules) => {
      const layout = seededLayout(rules, 1);
      const shots = sinkFleet(
        'admiral',
        rules,
        layout,
        1,
        [],
        seeds(3).map(() => packLayout(layout)),
      );
      expect(shots.length).toBeLessThanOrEqual(occupiedCells(rules, layout).length + 1);
    },
  );

  it('never takes a habit for a certainty', () => {
    const layout = seededLayout(CLASSIC, 1);
    const habits = seeds(12).map(() => packLayout(layout));
    const shots = answerShots(
      CLASSIC,
      layout,
      shipsOf(CLASSIC, layout).flatMap(({ cells }) => cells.slice(0, 1)),
    );
    const open = learnedOdds(CLASSIC, shots, habits).chances.filter(
      (_, at) => !shots.some(({ cell }) => cell === at),
    );
    expect(Math.max(...open)).toBeGreaterThan(0.999);
    expect(Math.max(...open)).toBeLessThan(1 - 1e-7);
  });

  it('recognises an old fleet in a mirror, and drops the idea at the first wrong answer', () => {
    const habits = [packLayout(layoutAt(CLASSIC, 'A1h', 'C3v', 'E5h', 'G1v', 'J9h'))];
    const mirrored = layoutAt(CLASSIC, 'A6h', 'C8v', 'E4h', 'G10v', 'J1h');
    const shots = answerShots(CLASSIC, mirrored, cellsAt(CLASSIC, 'J1 J2 G10 H10 I10'));
    const [carrier, other] = cellsAt(CLASSIC, 'A10 A6');
    expect(learnedOdds(CLASSIC, shots, habits).chances[carrier]).toBeGreaterThan(0.9);
    shots.push({ cell: other, answer: 'miss' });
    expect(learnedOdds(CLASSIC, shots, habits).chances[carrier]).toBeLessThan(0.2);
  });
});
