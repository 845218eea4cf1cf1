import { describe, expect, it } from 'vitest';
import { answerShot, answerShots } from '../game/referee';
import { createRandom } from '../random';
import { allCells } from '../rules/grid';
import type { Ship } from '../rules/placement';
import {
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../rules/rules';
import { isHit, type Shot } from '../rules/shots';
import { cellsAt, customRules, seededLayout, seeds } from '../testing';
import { countedOddsOf, oddsOf } from './odds';
import { estimateOdds } from './odds/estimate';
import { positionAfter } from './odds/position';
import positions from './odds/positions.json';
import { everyFleet, worstError } from './testing';

/** Random shots at a random fleet, until the board is full. */
const randomGame = (rules: Rules, seed: number): Shot[] =>
  answerShots(rules, seededLayout(rules, seed), createRandom(seed).shuffled(allCells(rules.size)));

/** The true odds before each shot, from the fleets that the game's own referee cannot tell apart. */
function bruteForce(rules: Rules, all: Ship[][], game: Shot[]): number[][] {
  let fleets = all;
  return game.map(({ cell, ...answer }, turn) => {
    const counts = allCells(rules.size).fill(0);
    for (const ships of fleets) for (const ship of ships) for (const at of ship.cells) counts[at]++;
    const chances = counts.map((count) => count / fleets.length);
    const earlier = game.slice(0, turn);
    fleets = fleets.filter((ships) => {
      const own = answerShot(rules, ships, earlier, cell);
      return own.answer === answer.answer && own.ship === answer.ship;
    });
    return chances;
  });
}

const unlike = (lengths: number[]): Pick<Rules, 'fleet'> => ({
  fleet: lengths.map((length, index) => ({ name: `Ship ${index}`, length })),
});

describe.each([
  { kind: 'three lengths', lengths: [4, 3, 2], size: 5 },
  { kind: 'namesakes', lengths: [3, 2, 2], size: 5 },
  { kind: 'one length under two names', lengths: [], size: 5, ...unlike([3, 3, 2]) },
  { kind: 'boats, shortest first', lengths: [1, 1, 3], size: 5 },
  { kind: 'named hits', lengths: [3, 2, 2], size: 5, namesHits: true },
  { kind: 'no touching', lengths: [3, 2, 2, 1], size: 5, touching: false },
  {
    kind: 'no touching, named hits',
    lengths: [3, 3, 2],
    size: 6,
    touching: false,
    namesHits: true,
  },
  { kind: 'four ships', lengths: [4, 3, 2, 1], size: 4 },
  { kind: 'five ships', lengths: [3, 3, 3, 2, 2], size: 4 },
  { kind: 'six ships, crowded', lengths: [4, 3, 3, 2, 2, 1], size: 4 },
])('odds with $kind', ({ kind, lengths, ...changes }) => {
  const rules = customRules(lengths, { name: kind, ...changes });

  it('match brute force at every turn, and so do estimates, nearly', () => {
    const fleets = everyFleet(rules);
    for (const seed of seeds(4)) {
      const game = randomGame(rules, seed);
      for (const [turn, wanted] of bruteForce(rules, fleets, game).entries()) {
        const shots = game.slice(0, turn);
        const { chances, exact } = oddsOf(rules, shots);
        expect(worstError(chances, wanted)).toBeLessThan(exact ? 1e-12 : 0.08);
        if (turn >= 8) expect(exact).toBe(true);
        if (turn % 4 > 0) continue;
        const estimate = estimateOdds(positionAfter(rules, shots), 500_000, createRandom(seed));
        expect(worstError(estimate.chances, wanted)).toBeLessThan(0.08);
      }
    }
  });
});

describe('the number of Classic layouts', () => {
  const layoutsAfter = (shots: Shot[]): number =>
    countedOddsOf(positionAfter(CLASSIC, shots)).layouts;

  it('is 30,093,975,536 on an empty board', () => {
    expect(layoutsAfter([])).toBe(30_093_975_536);
  });

  it('matches an independent count in 80 positions', () => {
    for (const { layouts, results } of positions) {
      const shots = results.map((result) => {
        const [name, answer, ...ship] = result.split(' ');
        return { cell: cellsAt(CLASSIC, name)[0], answer, ship: ship.join(' ') || undefined };
      });
      expect(layoutsAfter(shots as Shot[])).toBe(layouts);
    }
  });
});

describe('oddsOf', () => {
  it.each([CLASSIC, SALVO, BATTLE_BOATS, BATTLE_BOATS_MIXED])('is exact for $name', (rules) => {
    const game = randomGame(rules, 1);
    const shipCells = game.filter(isHit).length;
    for (let turn = 0; turn <= game.length; turn += 4) {
      const { chances, exact } = oddsOf(rules, game.slice(0, turn));
      expect(exact).toBe(true);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(shipCells, 9);
    }
  });

  it('finds every open cell of Battle Boats exactly as likely', () => {
    const shots = randomGame(BATTLE_BOATS, 1).slice(0, 20);
    const { chances } = oddsOf(BATTLE_BOATS, shots);
    expect(new Set(chances.filter((_, at) => !shots.some(({ cell }) => cell === at))).size).toBe(1);
  });

  it.each([
    { ...SEA_BATTLE },
    customRules([6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1], { name: 'the largest', size: 15 }),
    customRules([6, 5, 4, 3, 2], { name: 'five ships on the largest', size: 15 }),
    customRules([4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1], { name: 'a crowd', size: 7 }),
  ])('never rules out the truth, and repeats itself: $name', (rules) => {
    const game = randomGame(rules, 2);
    for (let turn = 0; turn < game.length; turn += rules.size * 2) {
      const odds = oddsOf(rules, game.slice(0, turn));
      expect(oddsOf(rules, game.slice(0, turn))).toEqual(odds);
      for (const [index, shot] of game.entries()) {
        const chance = odds.chances[shot.cell];
        if (index < turn) expect(chance).toBe(isHit(shot) ? 1 : 0);
        else if (isHit(shot)) expect(chance).toBeGreaterThan(0);
      }
    }
  });

  it('marks Sea Battle as an estimate', () => {
    expect(oddsOf(SEA_BATTLE, []).exact).toBe(false);
  });

  it('guesses when no layout fits the answers', () => {
    const { chances, exact } = oddsOf(CLASSIC, [{ cell: 0, answer: 'sunk', ship: 'Battleship' }]);
    expect(exact).toBe(false);
    expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  });
});
