import { describe, expect, test } from 'vitest';
import { everyFleet, worstError } from '../analysis/testing';
import { startGame, type Game } from '../game/game';
import { packLayout } from '../game/habits';
import { answerShot } from '../game/referee';
import { setupSchema } from '../game/schemas';
import { COMPUTER, firedBy, PLAYER } from '../game/sides';
import { chooseShots } from '../opponents/choose';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { allCells, columnOf, rowOf, stepsBetween, type Cell } from '../rules/grid';
import { shipsOf, type Ship } from '../rules/placement';
import { CLASSIC, rulesOfSea, type Rules } from '../rules/rules';
import { openCells, sameAnswer, type Shot } from '../rules/shots';
import { cellsAt, customRules, playOut, seededSetup, seeds } from '../testing';
import { oddsKnowing } from './habit-odds';
import { HABITS, searchOf } from './habits';
import { memoryOf, remembers } from './memory';
import type { Mission } from './mission';
import { MISSIONS } from './missions';
import { setUpMission } from './set-up';

const setupOf = (mission: Mission, seed: number): Game['setup'] => ({
  ...seededSetup(customRules([2]), seed, { id: '00000000-0000-4000-8000-000000000000' }),
  ...unwrap(setUpMission(mission, createRandom(seed))),
});

test('there are five missions in each sea, in order, and no two are alike', () => {
  expect(MISSIONS.map(({ sea }) => sea).join('')).toBe('11111222223333344444');
  expect(new Set(MISSIONS.map(({ id }) => id)).size).toBe(20);
  const settings = MISSIONS.map(({ rules: { size, fleet, islands, turn, touching }, habit }) =>
    JSON.stringify([size, fleet, islands, turn, touching, habit]),
  );
  expect(new Set(settings).size).toBe(20);
});

test.each(MISSIONS)(
  '$id starts a game that can be stored, with new fleets each time',
  (mission) => {
    const [one, other] = [setupOf(mission, 1), setupOf(mission, 2)];
    expect(startGame(one).ok).toBe(true);
    expect(setupSchema.parse(one)).toEqual(one);
    expect(one.layouts[COMPUTER]).not.toEqual(other.layouts[COMPUTER]);
  },
);

const meet = (size: number, a: readonly Cell[], b: readonly Cell[]): boolean =>
  a.some((one) => b.some((other) => stepsBetween(size, one, other) === 1));

/** Each habit of hiding, said again cell by cell. */
const KEEPS = {
  coast: ({ size, islands = [] }: Rules, ships: Ship[]) =>
    ships.every(({ cells }) => meet(size, cells, islands)),
  apart: ({ size }: Rules, ships: Ship[]) =>
    [rowOf, columnOf].every((laneOf) => {
      const lanes = ships.flatMap(({ cells }) => [...new Set(cells.map((it) => laneOf(size, it)))]);
      return new Set(lanes).size === lanes.length;
    }),
  /** However the fleet is split in two, the parts meet. */
  huddle: ({ size }: Rules, ships: Ship[]) =>
    seeds(2 ** ships.length - 2).every((split) => {
      const part = (bit: number): Cell[] =>
        ships.flatMap(({ cells }, ship) => ((((split + 1) >> ship) & 1) === bit ? cells : []));
      return meet(size, part(0), part(1));
    }),
};

describe.each(['coast', 'apart', 'huddle'] as const)('an enemy with the habit %s', (habit) => {
  test('always keeps it', () => {
    const mission = MISSIONS.find((each) => each.habit === habit)!;
    const rules = rulesOfSea(mission.rules, COMPUTER);
    for (const seed of seeds(40)) {
      const { layouts } = unwrap(setUpMission(mission, createRandom(seed)));
      expect(KEEPS[habit](rules, shipsOf(rules, layouts[COMPUTER]))).toBe(true);
    }
  });

  test.each([
    ['any ship', undefined],
    ['one named ship', 'Ship 3'],
  ])('has the odds of brute force after every shot, for %s', (_, ship) => {
    const objective = { kind: 'sink', ship } as const;
    const rules = customRules([3, 2, 2], { size: 5, islands: [7, 12, 20], objective });
    const isCounted = ({ name }: Ship): boolean => name === (ship ?? name);
    const random = createRandom(5);
    let fleets = everyFleet(rules).filter((ships) => KEEPS[habit](rules, ships));
    const hidden = random.pick(fleets);
    const shots: Shot[] = [];
    for (const cell of random.shuffled(openCells(rules, []))) {
      const wanted = allCells(5).map(
        (each) =>
          fleets.filter((ships) => ships.some((it) => isCounted(it) && it.cells.includes(each)))
            .length / fleets.length,
      );
      expect(worstError(oddsKnowing(rules, shots, [], habit).chances, wanted)).toBeLessThan(1e-9);
      const shot = answerShot(rules, hidden, shots, cell);
      fleets = fleets.filter((ships) => sameAnswer(answerShot(rules, ships, shots, cell), shot));
      shots.push({ cell, ...shot });
    }
  });
});

test.each(MISSIONS.filter(({ habit }) => habit && HABITS[habit].lays))(
  'the odds in $id take its habit as known',
  ({ rules, habit }) => {
    expect(oddsKnowing(rules, [], [], habit).assumesHabit).toBe(true);
  },
);

test('an imported try with too many layouts to list has the ordinary odds', () => {
  expect(oddsKnowing(CLASSIC, [], [], 'huddle')).toEqual(oddsKnowing(CLASSIC, [], []));
});

describe('the hunter with a pattern', () => {
  test('spirals inwards on every other cell', () => {
    const rules = customRules([2], { size: 5 });
    const path = cellsAt(rules, 'A1 A3 A5 C5 E5 E3 E1 C1 B2 B4 D4 D2 C3');
    expect(HABITS.pattern.searches?.(rules)).toEqual(path);
  });

  test('keeps to it whatever the seed, and leaves it only for a damaged ship', () => {
    const setup = setupOf(
      MISSIONS.find(({ habit }) => habit === 'pattern')!,
      0,
    );
    const [rules, search] = [rulesOfSea(setup.rules, PLAYER), searchOf(setup)!];
    const salvo = (seed: number, observations: Shot[]): Cell[] =>
      chooseShots({
        level: 'captain',
        seed,
        habits: [],
        search,
        knowledge: { rules, observations, due: 3 },
      });
    const misses = search.slice(0, 5).map((cell): Shot => ({ cell, answer: 'miss' }));
    for (const seed of seeds(3)) {
      expect(salvo(seed, misses)).toEqual(search.slice(5, 8));
      const [one, other, third] = salvo(seed, [{ cell: 0, answer: 'hit' }]);
      expect([new Set([one, other]), third]).toEqual([new Set([1, rules.size]), search[1]]);
    }
  });
});

test('the last enemy remembers the fleets that the player placed on its board, and no other does', () => {
  const last = MISSIONS.at(-1)!;
  const tries = MISSIONS.slice(0, -1).map((mission) => playOut(setupOf(mission, 3), 'cadet', 2));
  const memory = memoryOf(last.rules, tries);
  const triesOf = (...ids: string[]): Game[] =>
    tries.filter(({ setup }) => ids.includes(setup.mission!.id));
  const placed = triesOf('hide-and-seek', 'broadside', 'thunder', 'clockwork');
  expect(memory.habits).toEqual(placed.map(({ setup }) => packLayout(setup.layouts[PLAYER])));
  expect(memory.hunts).toContainEqual(firedBy(placed[0].shots, PLAYER).map(({ cell }) => cell));
  expect(MISSIONS.filter(remembers)).toEqual([last]);
  expect(unwrap(setUpMission(last, createRandom(0), undefined, memory)).habits).toBe(memory.habits);
  expect(unwrap(setUpMission(MISSIONS[0], createRandom(0), undefined, memory)).habits).toEqual([]);
});
