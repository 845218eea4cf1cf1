import { describe, expect, it } from 'vitest';
import type { FiredShot } from '../game/sides';
import { accuracyOf, assess, costOf, gradeOf, knownBefore, luckOf } from './grading';

const CHANCES = [0.5, 0.4, 0.1, 0, 0.25];
const OPEN = [0, 1, 2, 3, 4];
const alone = (cell: number) => assess({ chances: CHANCES }, OPEN, [cell], cell);

describe('a shot', () => {
  it('is compared with the likeliest cell that it left out', () => {
    expect(alone(2)).toEqual({ chance: 0.1, rival: { cell: 0, chance: 0.5 } });
    expect(alone(0)).toEqual({ chance: 0.5, rival: { cell: 1, chance: 0.4 } });
    expect([0, 3, 4].map((cell) => costOf(alone(cell)))).toEqual([0, 0.5, 0.25]);
  });

  it('is not compared with a cell that was already hit', () => {
    expect(assess({ chances: [1, 0.2, 0.4] }, [1, 2], [1], 1).rival).toEqual({
      cell: 2,
      chance: 0.4,
    });
  });

  it.each([
    [1, 'best'],
    [0.98, 'best'],
    [0.97, 'good'],
    [0.8, 'good'],
    [0.79, 'inaccuracy'],
    [0.55, 'inaccuracy'],
    [0.54, 'mistake'],
    [0.25, 'mistake'],
    [0.24, 'blunder'],
    [0, 'blunder'],
  ])('that took %f of the best chance is graded %s', (share, grade) => {
    expect(gradeOf({ chance: share / 2, rival: { cell: 0, chance: 0.5 } })).toBe(grade);
  });

  it('has no grade when the cells differ only by rounding, or there is no choice', () => {
    expect(gradeOf(assess({ chances: [0.1 + 0.2, 0.3, 0.3] }, [0, 1, 2], [1], 1))).toBeNull();
    expect(gradeOf(assess({ chances: CHANCES }, [0, 3], [0, 3], 3))).toBeNull();
  });
});

describe('a salvo', () => {
  it('is perfect when it holds the likeliest cells, in any order', () => {
    const move = [4, 0, 1];
    expect(accuracyOf(move.map((cell) => assess({ chances: CHANCES }, OPEN, move, cell)))).toBe(1);
  });

  it('is not blamed when only empty cells are left to fill it', () => {
    expect(gradeOf(assess({ chances: [1, 0, 0] }, [0, 1, 2], [0, 1], 1))).toBe('best');
  });

  it('is chosen knowing only its own side’s earlier moves', () => {
    const shots = [0, 0, 1, 2, 2].map((move, cell): FiredShot => {
      return { cell, answer: 'miss', by: move === 1 ? 1 : 0, move };
    });
    expect(knownBefore(shots, shots[4]!)).toEqual(shots.slice(0, 2));
    expect(knownBefore(shots, shots[2]!)).toEqual([]);
  });
});

it('accuracy is the mean share of the best chance, over the shots whose choice mattered', () => {
  const forced = { chance: 0.2, rival: null };
  expect(accuracyOf([alone(0), alone(4), alone(3), forced])).toBe(0.5);
  expect(accuracyOf([forced])).toBeNull();
});

it('luck is hits less hits expected', () => {
  const luck = luckOf([
    { ...alone(4), cell: 4, answer: 'hit' },
    { ...alone(0), cell: 0, answer: 'miss' },
    { ...alone(2), cell: 2, answer: 'sunk', ship: 'Boat' },
  ]);
  expect(luck).toBeCloseTo(2 - 0.85, 12);
});

describe('an estimate', () => {
  const estimated = (chance: number) =>
    assess({ chances: [chance, 0.25, 0.1], margin: 0.01 }, [0, 1, 2], [0], 0);

  it('loses nothing by a gap within its error', () => {
    const shot = estimated(0.241);
    expect([gradeOf(shot), costOf(shot), accuracyOf([shot])]).toEqual(['best', 0, 1]);
  });

  it('takes the better grade when its error spans two', () => {
    expect([0.195, 0.185].map(estimated).map(gradeOf)).toEqual(['good', 'inaccuracy']);
  });

  it('is a blunder where no ship could fit, however rough', () => {
    expect(gradeOf({ chance: 0, rival: { cell: 1, chance: 0.2 }, margin: 0.1 })).toBe('blunder');
  });
});
