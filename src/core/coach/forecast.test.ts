import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play, startGame, viewOf, type Game, type Setup } from '../game/game';
import type { Level } from '../game/sides';
import { unwrap } from '../result';
import { BATTLE_BOATS, CLASSIC, RULE_SETS, type Rules } from '../rules/rules';
import {
  cellsAt,
  customRules,
  houseRules,
  layoutAt,
  nextMove,
  playOut,
  seededSetup,
  seeds,
} from '../testing';
import { forecastOf, turningPointOf, type Forecast } from './forecast';

const TWO_PEOPLE: Setup['players'] = [
  { kind: 'human', name: 'Ann' },
  { kind: 'human', name: 'Bo' },
];

const forecastIn = (game: Game): Forecast => forecastOf(viewOf(game, 0));
const chancesIn = (game: Game): number[] => forecastIn(game).moments.map(({ chance }) => chance);
const resigned = (game: Game): Game => unwrap(play(game, { kind: 'resign', by: 0 }));

function duel(levels: readonly [Level, Level], seed: number): Game {
  let game = unwrap(startGame(seededSetup(CLASSIC, seed, { players: TWO_PEOPLE })));
  while (!game.outcome) game = unwrap(play(game, nextMove(game, levels[game.turn])));
  return game;
}

function expectAWholeForecast(rules: Rules, seed: number): void {
  const game = playOut(seededSetup(rules, seed), 'lieutenant');
  const chances = chancesIn(game);
  expect(chances).toHaveLength(game.moves.length + 1);
  expect(chances.pop()).toBe(game.outcome?.winner === 0 ? 1 : 0);
  expect(chances.filter((chance) => !(chance > 0 && chance < 1))).toEqual([]);
}

describe('the chance of winning', () => {
  it.each(RULE_SETS)('is in doubt until the last ship sinks in $name', (rules) => {
    expectAWholeForecast(rules, 1);
  });

  it('is in doubt until the last ship sinks under house rules', () => {
    fc.assert(fc.property(houseRules, fc.nat(), expectAWholeForecast), { seed: 1, numRuns: 5 });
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
    const against = (level: Level): number => {
      const players = [TWO_PEOPLE[0], { kind: 'computer', level }] as const;
      return chancesIn(unwrap(startGame(seededSetup(CLASSIC, 1, { players }))))[0]!;
    };
    expect(against('cadet')).toBeGreaterThan(against('lieutenant'));
    expect(against('lieutenant')).toBeGreaterThan(against('captain'));
    expect(against('captain')).toBeGreaterThan(against('admiral'));
  });

  it('takes each of two people to shoot like the level nearest their aim', () => {
    const taken = seeds(10).map((seed) => forecastIn(duel(['lieutenant', 'captain'], seed)).levels);
    // One game's aim strays over a border now and then.
    expect(taken.filter((levels) => levels?.[0] === 'lieutenant').length).toBeGreaterThan(5);
    expect(taken.filter((levels) => levels?.[1] === 'captain').length).toBeGreaterThan(5);
    expect(forecastIn(duel(['captain', 'cadet'], 1)).levels?.[1]).toBe('cadet');
  });

  it('ends a resigned game at the chance that was given up', () => {
    const unfinished = playOut(seededSetup(CLASSIC, 3), 'captain', 20);
    expect(chancesIn(resigned(unfinished))).toEqual(chancesIn(unfinished));
    expect(chancesIn(resigned(unwrap(startGame(seededSetup(CLASSIC, 3)))))).toHaveLength(1);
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

  it('is missing from a game that was never in doubt, or never begun', () => {
    expect(turningStep(0.97, 0.99, 1)).toBeUndefined();
    expect(turningStep(0.4)).toBeUndefined();
  });
});
