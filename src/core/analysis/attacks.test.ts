import { describe, expect, it } from 'vitest';
import { cellsCovered } from '../game/arsenal';
import { answerAttack } from '../game/referee';
import type { Knowledge } from '../game/view';
import { allCells } from '../rules/grid';
import type { Layout } from '../rules/placement';
import { ARSENAL, type Rules } from '../rules/rules';
import { isHit, isShot, openCells, shipsAfloat, type Observation } from '../rules/shots';
import { allUsesOf, usesWeapon, WEAPON_NAMES, WEAPONS, type Attack } from '../rules/weapons';
import { sumOf } from '../sums';
import { cellsAt, layoutAt, mean } from '../testing';
import { expectedHitsOf, valueAttacks, type ValuedAttack } from './attacks';
import { slotOddsOf } from './attacks/slot-odds';
import { countedOddsOf, oddsOf } from './odds';
import { positionAfter } from './odds/position';
import { everyFleet } from './testing';

const UNHARMED = [0, 0, 0, 0, 0];

const knowing = (
  rules: Rules,
  observations: readonly Observation[],
  points: number,
  damage = UNHARMED,
): Knowledge => ({ rules, observations, due: 1, arsenal: { points, damage } });

const valuesOf = (knowledge: Knowledge): ValuedAttack[] =>
  valueAttacks(knowledge, oddsOf(knowledge.rules, knowledge.observations));

const weaponOf = (attack: Attack) => (usesWeapon(attack) ? attack.weapon : undefined);

function answersTo(rules: Rules, layout: Layout, known: readonly Observation[], attack: Attack) {
  const cells = usesWeapon(attack) ? cellsCovered(rules, known, attack) : attack.cells;
  return answerAttack(rules, layout, { cells, weapon: weaponOf(attack) }, known.filter(isShot));
}

/** What some attacks show of `layout`, and every layout that would have answered them alike. */
function after(rules: Rules, layout: Layout, attacks: readonly Attack[]) {
  let layouts: Layout[] = everyFleet(rules);
  const known: Observation[] = [];
  for (const attack of attacks) {
    const answersOf = (it: Layout) => JSON.stringify(answersTo(rules, it, known, attack));
    const given = answersOf(layout);
    layouts = layouts.filter((other) => answersOf(other) === given);
    known.push(...answersTo(rules, layout, known, attack));
  }
  return { known, layouts };
}

const SMALL: Rules = {
  ...ARSENAL,
  size: 5,
  fleet: [
    { name: 'Submarine', length: 3, weapon: 'torpedo' },
    { name: 'Patrol Boat', length: 2, weapon: 'sonar' },
  ],
};
const shots = (rules: Rules, names: string): Attack[] =>
  cellsAt(rules, names).map((cell) => ({ cells: [cell] }));

describe('on a board small enough to list', () => {
  const { known, layouts } = after(SMALL, layoutAt(SMALL, 'B1 across', 'D4 down'), [
    ...shots(SMALL, 'C3 B2 A2'),
    { weapon: 'sonar', cell: cellsAt(SMALL, 'E5')[0] },
  ]);

  it('the hits to expect are those of brute force', () => {
    const knowledge = knowing(SMALL, known, 4);
    const odds = countedOddsOf(positionAfter(SMALL, known));
    for (const valued of valueAttacks(knowledge, odds)) {
      const hits = mean(
        layouts.map((layout) =>
          sumOf(answersTo(SMALL, layout, known, valued.attack), (it) =>
            Number(isShot(it) ? isHit(it) : it.answer === 'contact'),
          ),
        ),
      );
      expect(expectedHitsOf(knowledge, odds, valued)).toBeCloseTo(hits, 9);
      expect(Math.abs(valued.hits - hits)).toBeLessThan(0.3);
    }
  });

  it("the slots' odds explain the hit and the contact with a ship each", () => {
    const { slots } = slotOddsOf(positionAfter(SMALL, known));
    for (const clue of ['hit', 'contact'])
      expect(sumOf(slots, (it) => (it.clue === clue ? it.chance : 0))).toBeCloseTo(1, 9);
  });
});

it.each(['charges', 'torpedo', 'sonar'] as const)(
  'values the end of a game with %s as brute force does',
  (weapon) => {
    const rules: Rules = { ...SMALL, fleet: [{ name: 'Submarine', length: 3, weapon }] };
    const { price } = WEAPONS[weapon];
    const { known, layouts } = after(rules, layoutAt(rules, 'B2 across'), shots(rules, 'B2 C2 B5'));
    const attacksAfter = (seen: Observation[], left: Layout[], points: number): Attack[] => {
      const isUseful = (attack: Attack) =>
        left.some((layout) =>
          answersTo(rules, layout, seen, attack).some(
            ({ answer }) => answer !== 'miss' && answer !== 'clear',
          ),
        );
      const plain = openCells(rules, seen).map((cell) => ({ cells: [cell] }));
      return [...plain, ...(points >= price ? allUsesOf(5, weapon) : [])].filter(isUseful);
    };
    function turnsWith(
      attack: Attack,
      seen: Observation[],
      left: Layout[],
      points: number,
    ): number {
      const groups = new Map<string, Layout[]>();
      for (const layout of left) {
        const answers = JSON.stringify(answersTo(rules, layout, seen, attack));
        groups.set(answers, [...(groups.get(answers) ?? []), layout]);
      }
      const kept = points + (usesWeapon(attack) ? -price : 1);
      const later = sumOf([...groups], ([answers, group]) => {
        const next = [...seen, ...JSON.parse(answers)];
        if (shipsAfloat(rules, next).length === 0) return 0;
        const turns = attacksAfter(next, group, kept).map((it) => turnsWith(it, next, group, kept));
        return group.length * Math.min(...turns);
      });
      return Number(weaponOf(attack) !== 'sonar') + later / left.length;
    }

    const useful = valuesOf(knowing(rules, known, price)).filter(
      ({ hits }) => hits > 0 && hits < 1,
    );
    const totals = useful.map(
      ({ attack, worth }) => worth + turnsWith(attack, known, layouts, price),
    );
    expect(useful.some(({ attack }) => usesWeapon(attack))).toBe(true);
    expect(Math.max(...totals) - Math.min(...totals)).toBeLessThan(0.05);
  },
);

describe('in Arsenal', () => {
  const misses = cellsAt(ARSENAL, 'E5 F6 C4 D8').map((cell): Observation => ({
    cell,
    answer: 'miss',
  }));
  const odds = oddsOf(ARSENAL, misses);
  const valued = (points: number, damage?: number[]): ValuedAttack[] =>
    valueAttacks(knowing(ARSENAL, misses, points, damage), odds);
  const weaponsIn = (attacks: ValuedAttack[]) =>
    WEAPON_NAMES.filter((name) => attacks.some(({ attack }) => weaponOf(attack) === name));

  it('offers just the weapons that are afloat and can be paid for', () => {
    expect(weaponsIn(valued(1))).toEqual([]);
    expect(weaponsIn(valued(3))).toEqual(['charges', 'sonar']);
    expect(weaponsIn(valued(6, [5, 3, 0, 3, 0]))).toEqual(['barrage', 'torpedo', 'sonar']);
  });

  it('measures worth from the best plain shot, best first', () => {
    const attacks = valued(6);
    const worths = attacks.map(({ worth }) => worth);
    expect(worths).toEqual(worths.toSorted((a, b) => b - a));
    expect(attacks.find(({ attack }) => !usesWeapon(attack))!.worth).toBe(0);
  });

  it.each([15, 40])('buys a weapon rather than add to %i points', (points) => {
    expect(usesWeapon(valued(points)[0].attack)).toBe(true);
  });

  it('values a weapon more when its ship is about to sink', () => {
    const barrage = (damage: number[]): number =>
      valued(6, damage).find(({ attack }) => weaponOf(attack) === 'barrage')!.worth;
    expect(barrage([0, 3, 0, 0, 0])).toBeGreaterThan(barrage(UNHARMED));
  });

  it('follows the odds that it is given', () => {
    const corner = cellsAt(ARSENAL, 'J9 J10');
    const chances = allCells(10).map((cell) => (corner.includes(cell) ? 0.6 : odds.chances[cell]));
    const [best] = valueAttacks(knowing(ARSENAL, misses, 0), { chances });
    expect(corner).toContain(best.cells[0]);
  });
});
