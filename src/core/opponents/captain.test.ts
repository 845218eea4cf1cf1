import { describe, expect, it } from 'vitest';
import { answerShots } from '../game/referee';
import { createRandom } from '../random';
import { columnOf, neighboursOf, offset, rowOf, type Cell } from '../rules/grid';
import { CLASSIC, SALVO, SEA_BATTLE } from '../rules/rules';
import { isHit, knownWater } from '../rules/shots';
import { cellsAt, customRules, layoutAt, seededLayout, seeds, sinkFleet } from '../testing';
import { captain } from './captain';

const LAYOUT = layoutAt(CLASSIC, 'E3 across', 'A1 across', 'J1 across', 'J8 across', 'A9 across');

const salvoAfter = (names: string, due: number, seed: number): Cell[] =>
  captain(
    { rules: SALVO, observations: answerShots(SALVO, LAYOUT, cellsAt(SALVO, names)), due },
    createRandom(seed),
  );

describe('Captain', () => {
  it('turns round at the first miss', () => {
    const opening = cellsAt(CLASSIC, 'E5 E6 E7 E8');
    for (const seed of seeds(10)) {
      const shots = sinkFleet('captain', CLASSIC, LAYOUT, seed, opening);
      expect(shots.slice(4, 6).map(({ cell }) => cell)).toEqual(cellsAt(CLASSIC, 'E4 E3'));
    }
  });

  it('does not try a direction in which no ship has room', () => {
    const rules = customRules([4]);
    const shots = answerShots(rules, layoutAt(rules, 'E3 across'), cellsAt(rules, 'C5 G5 E5'));
    const tried = seeds(30).flatMap((seed) =>
      captain({ rules, observations: shots, due: 1 }, createRandom(seed)),
    );
    expect(new Set(tried)).toEqual(new Set(cellsAt(rules, 'E4 E6')));
  });

  it('keeps to one colour of the chequerboard until its first hit', () => {
    const rules = customRules([2]);
    for (const seed of seeds(20)) {
      const shots = sinkFleet('captain', rules, seededLayout(rules, seed), seed);
      const colours = shots
        .slice(0, shots.findIndex(isHit) + 1)
        .map(({ cell }) => (rowOf(rules.size, cell) + columnOf(rules.size, cell)) % 2);
      expect(new Set(colours).size).toBe(1);
    }
  });

  it('may open anywhere, depending on the seed', () => {
    const knowledge = { rules: CLASSIC, observations: [], due: 1 };
    expect(
      new Set(seeds(1500).flatMap((seed) => captain(knowledge, createRandom(seed)))).size,
    ).toBe(100);
  });

  it('wastes no shot beside a wreck or diagonal to a hit when ships may not touch', () => {
    const diagonalsOf = (cell: Cell): (Cell | undefined)[] =>
      [-1, 1].flatMap((down) => [-1, 1].map((right) => offset(SEA_BATTLE.size, cell, down, right)));
    for (const seed of seeds(8)) {
      const shots = sinkFleet('captain', SEA_BATTLE, seededLayout(SEA_BATTLE, seed), seed);
      const wasted = shots.filter(({ cell }, index) => {
        const earlier = shots.slice(0, index);
        return (
          knownWater(SEA_BATTLE, earlier).has(cell) ||
          earlier.filter(isHit).some((hit) => diagonalsOf(hit.cell).includes(cell))
        );
      });
      expect(wasted).toEqual([]);
    }
  });

  it('covers both ends of every line in one salvo', () => {
    for (const seed of seeds(10))
      expect(new Set(salvoAfter('E4 E5 J1 J2', 3, seed))).toEqual(
        new Set(cellsAt(SALVO, 'E3 E6 J3')),
      );
  });

  it('spreads a hunting salvo, so that no two of its shots are side by side', () => {
    for (const seed of seeds(50)) {
      const salvo = salvoAfter('C3', 5, seed);
      const crowded = salvo.filter((cell) =>
        neighboursOf(SALVO.size, cell).some((near) => salvo.includes(near)),
      );
      expect(crowded).toEqual([]);
    }
  });
});
