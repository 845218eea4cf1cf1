import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translateRefusal } from '../../locales/translate';
import { answerShots } from '../game/referee';
import { createRandom } from '../random';
import { ok } from '../result';
import { cellsAt, customRules, layoutAt, seededLayout } from '../testing';
import { allCells, type Cell } from './grid';
import { shipsOf } from './placement';
import { BATTLE_BOATS_MIXED, CLASSIC, RULE_SETS } from './rules';
import {
  checkTarget,
  findWrecks,
  knownWater,
  openCells,
  shipsAfloat,
  sunkFlags,
  type Shot,
} from './shots';

// The Patrol Boat lies at A4 and A5, end to end between the Submarine and the Destroyer.
const inLine = layoutAt(CLASSIC, 'J1 h', 'H1 h', 'A1 h', 'A6 h', 'A4 h');
const fire = (names: string): Shot[] => answerShots(CLASSIC, inLine, cellsAt(CLASSIC, names));
const wreckCells = (names: string): (readonly Cell[])[] =>
  findWrecks(CLASSIC, fire(names)).map(({ cells }) => cells);

describe('a wreck', () => {
  it('appears at once when only one run of hits fits', () => {
    expect(wreckCells('A4')).toEqual([]);
    expect(wreckCells('A4 A5')).toEqual([cellsAt(CLASSIC, 'A4 A5')]);
  });

  it('stays hidden when two runs fit, though the ship is struck off', () => {
    expect(wreckCells('A3 A5 A4')).toEqual([]);
    expect(sunkFlags(CLASSIC, fire('A3 A5 A4'))).toEqual([false, false, false, false, true]);
  });

  it('appears when a later sinking rules out the other run', () => {
    expect(wreckCells('A3 A5 A4 A2')).toEqual([]);
    expect(wreckCells('A3 A5 A4 A2 A1')).toEqual([
      cellsAt(CLASSIC, 'A1 A2 A3'),
      cellsAt(CLASSIC, 'A4 A5'),
    ]);
  });

  it('is not put in doubt by hits made after the sinking', () => {
    expect(wreckCells('A5 A4 A3')).toEqual([cellsAt(CLASSIC, 'A4 A5')]);
  });

  it('avoids the wrecks already drawn', () => {
    expect(wreckCells('A1 A2 A3 A5 A4')).toContainEqual(cellsAt(CLASSIC, 'A4 A5'));
  });

  it.each([...RULE_SETS, customRules([4, 3, 3, 2, 2, 2, 1], { size: 6 })])(
    'is always a ship that really sank, and never disappears, in $name',
    (rules) => {
      const property = fc.property(fc.integer(), (seed) => {
        const layout = seededLayout(rules, seed);
        const shots = answerShots(rules, layout, createRandom(seed).shuffled(allCells(rules.size)));
        let drawn: unknown[] = [];
        for (const [index, { answer }] of shots.entries()) {
          if (answer !== 'sunk') continue;
          const soFar = shots.slice(0, index + 1);
          const sunk = shipsOf(rules, layout).filter(({ cells }) =>
            cells.every((cell) => soFar.some((shot) => shot.cell === cell)),
          );
          const wrecks = findWrecks(rules, soFar);
          expect(sunk).toEqual(expect.arrayContaining(wrecks));
          expect(wrecks).toEqual(expect.arrayContaining(drawn));
          drawn = wrecks;
        }
      });
      fc.assert(property, { seed: 1, numRuns: 25 });
    },
  );
});

describe('the ships afloat', () => {
  it('lose one namesake for each sinking', () => {
    const shots: Shot[] = [{ cell: 0, answer: 'sunk', ship: 'Destroyer' }];
    expect(shipsAfloat(BATTLE_BOATS_MIXED, shots).map(({ length }) => length)).toEqual([
      3, 2, 2, 1,
    ]);
  });
});

describe('known water', () => {
  const rules = customRules([2, 1], { touching: false });
  const layout = layoutAt(rules, 'A9 across', 'E5');
  const shots = answerShots(rules, layout, cellsAt(rules, 'A9 A8 A10'));

  it('is the unfired cells round a wreck, without wrapping', () => {
    expect(knownWater(rules, shots)).toEqual(new Set(cellsAt(rules, 'B8 B9 B10')));
    expect(openCells(rules, shots)).toHaveLength(100 - 3 - 3);
  });

  it('may not be fired at', () => {
    expect(translateRefusal(checkTarget(rules, shots, cellsAt(rules, 'B8')[0]!))).toBe(
      'B8 lies beside a wreck, so it can only be water.',
    );
  });

  it('does not exist round a mere hit, or where ships may touch', () => {
    expect(knownWater(rules, shots.slice(0, 1))).toEqual(new Set());
    expect(knownWater({ ...rules, touching: true }, shots)).toEqual(new Set());
  });
});

describe('a target', () => {
  const shots = fire('B2 A4 A5');

  it.each([
    ['B2', 'was a miss'],
    ['A4', 'was a hit'],
    ['A5', 'sank the Patrol Boat'],
  ])('is refused at %s, which %s', (name, found) => {
    expect(translateRefusal(checkTarget(CLASSIC, shots, cellsAt(CLASSIC, name)[0]!))).toBe(
      `You already fired at ${name}: it ${found}.`,
    );
  });

  it('is accepted at a cell not yet fired at', () => {
    expect(checkTarget(CLASSIC, shots, 99)).toEqual(ok(99));
  });
});
