import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packLayout, type Expectation, type Habits } from '../../game/habits';
import { answerShots } from '../../game/referee';
import { createRandom } from '../../random';
import { allCells, isOnEdge } from '../../rules/grid';
import { occupiedCells, type Layout } from '../../rules/placement';
import { CLASSIC, type Rules } from '../../rules/rules';
import { shipsAfloat, shotsDue, type Shot } from '../../rules/shots';
import { sumOf } from '../../sums';
import { customRules, houseRules, seededLayout, seededSetup, seeds } from '../../testing';
import { chooseShots } from '../choose';
import { beliefOf } from './belief';
import { slotLayoutOf } from '../../rules/slots';
import { placementPriorOf } from '../../learning/prior';
import { spreadWeights } from '../../learning/spread';

/** The share of the ships' cells that Admiral expects on the edge, before its first shot. */
function edgeShare(rules: Rules, habits: Habits, expects?: Expectation): number {
  const { chances } = beliefOf(rules, [], habits, expects);
  const edge = allCells(rules.size).filter((cell) => isOnEdge(rules.size, cell));
  return sumOf(edge, (cell) => chances[cell]) / sumOf(chances, (chance) => chance);
}

const edgeCells = (layout: Layout): number =>
  occupiedCells(CLASSIC, layout).filter((cell) => isOnEdge(10, cell)).length;

function fleetsThat(count: number, isLiked: (layout: Layout) => boolean): Habits {
  const fleets: Layout[] = [];
  for (let seed = 0; fleets.length < count; seed++) {
    const layout = seededLayout(CLASSIC, seed);
    if (isLiked(layout)) fleets.push(layout);
  }
  return fleets.map(packLayout);
}

function hunt(rules: Rules, layout: Layout, habits: Habits, expects?: Expectation): number[] {
  const shots: Shot[] = [];
  while (shipsAfloat(rules, shots).length > 0) {
    const knowledge = { rules, observations: [...shots], due: shotsDue(rules, shots, []) };
    const cells = chooseShots({ level: 'admiral', seed: 7, knowledge, habits, expects });
    shots.push(...answerShots(rules, layout, cells, shots));
  }
  return shots.map(({ cell }) => cell);
}

describe('expecting a person', () => {
  it('puts Classic ships on the edge more than chance does, and less than people do', () => {
    expect(edgeShare(CLASSIC, [])).toBeCloseTo(0.29, 2);
    expect(edgeShare(CLASSIC, [], 'people')).toBeGreaterThan(0.32);
    expect(edgeShare(CLASSIC, [], 'people')).toBeLessThan(0.368);
  });

  it.each([6, 9, 14])('looks more to the edges of a board of %i', (size) => {
    const rules = customRules([4, 3, 2], { size });
    expect(edgeShare(rules, [], 'people')).toBeGreaterThan(1.05 * edgeShare(rules, []));
  });

  it('changes nothing for one-cell ships, which cover the board evenly by chance', () => {
    const rules = customRules([1, 1, 1], { size: 6 });
    expect(edgeShare(rules, [], 'people')).toBeCloseTo(edgeShare(rules, []), 9);
  });

  it('leaves no trace on a game that expects nobody', () => {
    const rules = customRules([4, 3, 2], { size: 6 });
    const layout = seededLayout(rules, 1);
    for (const habits of [[], [packLayout(seededLayout(rules, 2))]]) {
      const before = hunt(rules, layout, habits);
      expect(hunt(rules, layout, habits, 'people')).not.toEqual(before);
      expect(hunt(rules, layout, habits)).toEqual(before);
    }
  });

  it('sinks a fleet under house rules, with no shot fired twice', () => {
    const property = fc.property(houseRules, fc.nat(), (rules, seed) => {
      const cells = hunt(rules, seededSetup(rules, seed).layouts[0], [], 'people');
      expect(new Set(cells).size).toBe(cells.length);
    });
    fc.assert(property, { seed: 3, numRuns: 2 });
  });
});

describe("a player's own fleets", () => {
  /** How many times likelier than by chance Admiral finds the fleets that it most expects of people. */
  function weightOfSpread(habits: Habits): number {
    const { priorWeightOf } = placementPriorOf(CLASSIC, habits, 'people')!;
    return sumOf(SPREAD_OUT, priorWeightOf) / SPREAD_OUT.length;
  }
  const weightOf = (layout: Layout): number =>
    slotLayoutOf(CLASSIC, layout)
      .map(spreadWeights(CLASSIC))
      .reduce((a, b) => a * b);
  const SPREAD_OUT = seeds(500)
    .map((seed) => seededLayout(CLASSIC, 10_000 + seed))
    .filter((layout) => weightOf(layout) > 2)
    .map((layout) => slotLayoutOf(CLASSIC, layout));

  it('wear the belief away if they are placed by chance', () => {
    const after = (games: number): number =>
      sumOf(seeds(10), (player) =>
        weightOfSpread(
          seeds(games).map((game) => packLayout(seededLayout(CLASSIC, 20 * player + game))),
        ),
      ) / 10;
    expect(after(1)).toBeGreaterThan(1.5);
    expect(after(20)).toBeLessThan(1.3);
  });

  it('keep it if they are like other people’s', () => {
    const random = createRandom(1);
    const habits = fleetsThat(20, (layout) => 10 * random.fraction() < weightOf(layout));
    expect(weightOfSpread(habits)).toBeGreaterThan(2);
  });

  it('overturn it if they keep to the middle', () => {
    const habits = fleetsThat(5, (layout) => edgeCells(layout) <= 1);
    expect(edgeShare(CLASSIC, habits, 'people')).toBeLessThan(0.15);
  });

  it('show a liking for the edges sooner, and then count for the same', () => {
    const habits = fleetsThat(10, (layout) => edgeCells(layout) >= 10);
    const lead = (games: number): number =>
      edgeShare(CLASSIC, habits.slice(0, games), 'people') -
      edgeShare(CLASSIC, habits.slice(0, games));
    expect(lead(1)).toBeGreaterThan(0.02);
    expect(Math.abs(lead(10))).toBeLessThan(0.01);
  });
});
