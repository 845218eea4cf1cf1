import { describe, expect, it } from 'vitest';
import { play, replay, startGame, viewOf, type Game, type Setup } from '../game/game';
import { firedBy } from '../game/sides';
import { unwrap } from '../result';
import { allCells } from '../rules/grid';
import {
  ARSENAL,
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  QUICK,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../rules/rules';
import { cellsAt, customRules, layoutAt, playOut, seededSetup } from '../testing';
import { forecastOf, turningPointOf, type Forecast } from './forecast';

const TWO_PEOPLE: Setup['players'] = [
  { kind: 'human', name: 'Ann' },
  { kind: 'human', name: 'Bo' },
];

/** Each of a side's shots is taken to have had that share of the best chance. */
const forecastIn = (game: Game, accuracies = [0.78, 0.78]): Forecast =>
  forecastOf(
    viewOf(game, 0),
    accuracies.map((chance, side) =>
      firedBy(game.shots, side).map(() => ({ chance, rival: { cell: 0, chance: 1 } })),
    ),
  );
const chancesIn = (game: Game): number[] => forecastIn(game).moments.map(({ chance }) => chance);
const resigned = (game: Game): Game => unwrap(play(game, { kind: 'resign', by: 0 }));

function expectAWholeForecast(rules: Rules, seed: number): void {
  const game = playOut(seededSetup(rules, seed), 'lieutenant');
  const chances = chancesIn(game);
  expect(chances).toHaveLength(game.moves.length + 1);
  expect(chances.pop()).toBe(game.outcome?.winner === 0 ? 1 : 0);
  expect(chances.filter((chance) => !(chance > 0 && chance < 1))).toEqual([]);
}

describe('the chance of winning', () => {
  it.each([QUICK, CLASSIC, ARSENAL, SALVO, BATTLE_BOATS, BATTLE_BOATS_MIXED])(
    'is in doubt until the last ship sinks in $name',
    (rules) => {
      expectAWholeForecast(rules, 1);
    },
  );

  it.each([
    SEA_BATTLE,
    { ...BATTLE_BOATS, fleet: [{ name: 'Boat', length: 1, weapon: 'strike' }] },
    customRules([4, 3, 2], { size: 7 }),
    customRules([1, 1], { size: 5, turn: 'salvo' }),
    { ...QUICK, playerFleet: QUICK.fleet.slice(1) },
    { ...QUICK, objective: { kind: 'survive', turns: 5 } },
    { ...BATTLE_BOATS, objective: { kind: 'sink', within: 5 } },
  ])('is not given where it is not calibrated: %#', (rules) => {
    expect(forecastIn(playOut(seededSetup(rules, 1), 'lieutenant'))).toBe('uncalibrated');
  });

  it('with weapons, takes sonar as a step, and needs more turns for each weapon lost', () => {
    const fleet = layoutAt(ARSENAL, 'A1 h', 'C1 h', 'E1 h', 'G1 h', 'I1 h');
    const players = [0, 1].map(() => ({ kind: 'computer', level: 'captain' }));
    const setup = seededSetup(ARSENAL, 1, { players, layouts: [fleet, fleet] });
    const momentsAfter = (moves) => forecastIn(unwrap(replay(setup, moves))).moments;
    const [before, after] = momentsAfter([{ kind: 'fire', by: 0, weapon: 'sonar', cell: 11 }]);
    expect([before.step, after.step]).toEqual([0, 1]);
    expect(after.shotsNeeded[1]).toBe(before.shotsNeeded[1]);

    const needsAfter = (theirs: string): number => {
      const moves = cellsAt(ARSENAL, theirs).flatMap((cell, round) => [
        { kind: 'fire', by: 0, cells: [90 + round] },
        { kind: 'fire', by: 1, cells: [cell] },
      ]);
      return momentsAfter(moves).at(-1).shotsNeeded[0];
    };
    expect(needsAfter('I1 I2 G1 G2 G3')).toBeGreaterThan(needsAfter('I1 I2 G1 G2 G9'));
    expect(needsAfter('I1 I2 G1 G2 G9')).toBeGreaterThan(needsAfter('I1 I9 G1 G2 G9'));
  });

  it('is exact in a game of pure chance', () => {
    const rules = customRules([1], { size: 5 });
    const { levels, moments } = forecastIn(playOut(seededSetup(rules, 1)));
    expect(levels).toBeNull();
    // Each side needs 1 to 25 shots, all equally likely, and the first to fire wins a tie.
    expect(moments[0]!.chance).toBeCloseTo(13 / 25, 10);
    expect(moments[0]!.shotsNeeded[0]).toBeCloseTo(13, 10);
  });

  it('rises with a hit and falls with a miss', () => {
    const layout = layoutAt(BATTLE_BOATS, 'A1', 'A2', 'A3', 'A4', 'A5');
    const start = unwrap(startGame(seededSetup(BATTLE_BOATS, 1, { layouts: [layout, layout] })));
    const gainFrom = (cell: string): number => {
      const move = { kind: 'fire', by: 0, cells: cellsAt(BATTLE_BOATS, cell) } as const;
      const [before, after] = chancesIn(unwrap(play(start, move)));
      return after! - before!;
    };
    expect(gainFrom('A1')).toBeGreaterThan(0);
    expect(gainFrom('H8')).toBeLessThan(0);
  });

  it('is lower against a stronger opponent', () => {
    const against = (level: string): number => {
      const players = [TWO_PEOPLE[0], { kind: 'computer', level }] as const;
      return chancesIn(playOut(seededSetup(CLASSIC, 1, { players }), 'captain', 20))[0]!;
    };
    expect(against('cadet')).toBeGreaterThan(against('lieutenant'));
    expect(against('lieutenant')).toBeGreaterThan(against('captain'));
    expect(against('captain')).toBeGreaterThan(against('admiral'));
  });

  it('takes each of two people to shoot like the level nearest their accuracy', () => {
    const game = playOut(seededSetup(CLASSIC, 1, { players: TWO_PEOPLE }), 'captain', 20);
    expect(forecastIn(game, [0.3, 0.7]).levels).toEqual(['cadet', 'captain']);
    expect(forecastIn(game, [0.9, 0.5]).levels).toEqual(['admiral', 'lieutenant']);
  });

  it.each([6, 19])('guesses nobody’s skill from their share of %i shots', (moves) => {
    const game = playOut(seededSetup(CLASSIC, 1, { players: TWO_PEOPLE }), 'captain', moves);
    expect(forecastIn(resigned(game))).toBe('too-few-shots');
  });

  it('ends a resigned game at the chance that was given up', () => {
    const unfinished = playOut(seededSetup(CLASSIC, 3), 'captain', 20);
    expect(chancesIn(resigned(unfinished))).toEqual(chancesIn(unfinished));
    expect(chancesIn(resigned(unwrap(startGame(seededSetup(BATTLE_BOATS, 3)))))).toHaveLength(1);
  });
});

describe('the turning point', () => {
  const turningStep = (...chances: number[]): number | undefined =>
    turningPointOf({
      levels: null,
      moments: chances.map((chance, step) => ({ step, chance, shotsNeeded: [1, 1] })),
    })?.before.step;

  it('is the greatest gain of whoever ended ahead', () => {
    expect(turningStep(0.5, 0.55, 0.85, 0.9, 1)).toBe(1);
    expect(turningStep(0.5, 0.45, 0.4, 0.1, 0)).toBe(2);
  });

  it('is not a gain that was lost again', () => {
    expect(turningStep(0.3, 0.9, 0.4, 0.7, 0.9, 1)).toBe(2);
  });

  it('is not a fall in a game that had already turned', () => {
    expect(turningStep(0.3, 0.32, 0.19, 0.11, 0.05, 0)).toBeUndefined();
    expect(turningStep(0.51, 0.47, 0.43, 0.39, 0.19, 0.11, 0)).toBeUndefined();
    expect(turningStep(0.7, 0.68, 0.81, 0.9, 1)).toBeUndefined();
  });

  it('is missing from a game that was never in doubt, or never begun', () => {
    expect(turningStep(0.97, 0.99, 1)).toBeUndefined();
    expect(turningStep(0.4)).toBeUndefined();
  });
});

const EVERY_FIFTH_DIAGONAL = allCells(10).filter(
  (cell) => (cell + Math.floor(cell / 10)) % 5 === 0,
);

it.each([
  ['more hits than the fleet has cells', [], allCells(10).slice(0, 20)],
  ['no room for the longest ship', EVERY_FIFTH_DIAGONAL, [1]],
])('has a figure for every move when a friend’s answers give %s', (_, misses, hits) => {
  const setup = seededSetup(CLASSIC, 1, { players: TWO_PEOPLE, first: 0 });
  let game = unwrap(startGame({ ...setup, layouts: ['sealed', 'sealed'] }));
  for (const cell of [...misses, ...hits])
    for (const by of [0, 1]) {
      const answers = [{ cell, answer: by === 0 && hits.includes(cell) ? 'hit' : 'miss' }];
      game = unwrap(play(game, { kind: 'fire', by, cells: [cell], answers }));
    }
  expect(chancesIn(resigned(game)).filter((chance) => !(chance > 0 && chance < 1))).toEqual([]);
});
