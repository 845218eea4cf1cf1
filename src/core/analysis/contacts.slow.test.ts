import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsCovered, observationsOf } from '../game/arsenal';
import { packLayout } from '../game/habits';
import { answerAttack, answerShot } from '../game/referee';
import { learnedOdds } from '../learning/learned-odds';
import { placementPriorOf } from '../learning/prior';
import { createRandom } from '../random';
import { allCells, type Cell } from '../rules/grid';
import { checkLayout, shipsOf, type Ship } from '../rules/placement';
import { ARSENAL, type Rules } from '../rules/rules';
import { isShot, openCells, sameAnswer, shipsAfloat, type Observation } from '../rules/shots';
import { slotLayoutOf, type Slot } from '../rules/slots';
import { productOf, totalOf } from '../sums';
import {
  armedHouseRules,
  cellsAt,
  customRules,
  playAtRandom,
  seededLayout,
  seededSetup,
  seeds,
} from '../testing';
import { possibleSlots, unresolvedHits } from './deductions';
import { countedOddsOf, oddsOf } from './odds';
import { estimateOdds } from './odds/estimate';
import { LayoutCounts } from './odds/layout-counts';
import { listLayouts } from './odds/list';
import { positionAfter } from './odds/position';
import { feasibleSlots } from './odds/search';
import { areImpossible, fittingFleet } from './possible';
import { preciseEstimate, preciseOddsOf } from './precise-odds';
import { everyFleet, worstError } from './testing';

const holds = (ships: readonly Ship[], cell: Cell): boolean =>
  ships.some(({ cells }) => cells.includes(cell));

/** Whether a fleet would give the last of some observations. */
function givesLast(rules: Rules, ships: readonly Ship[], told: Observation[]): boolean {
  const last = told.at(-1)!;
  return isShot(last)
    ? sameAnswer(last, answerShot(rules, ships, told.slice(0, -1).filter(isShot), last.cell))
    : last.cells.some((cell) => holds(ships, cell)) === (last.answer === 'contact');
}

/** Each position of a game of random shots and scans, with the fleets that fit it before and after. */
function* positionsIn(rules: Rules, all: Ship[][], seed: number) {
  const [layout, random] = [seededLayout(rules, seed), createRandom(seed)];
  let [told, fleets]: [Observation[], Ship[][]] = [[], all];
  while (told.length < 14 && shipsAfloat(rules, told).length > 0) {
    const cell = random.pick(openCells(rules, told));
    const attack =
      random.fraction() < 0.6
        ? { weapon: 'sonar', cells: cellsCovered(rules, told, { weapon: 'sonar', cell }) }
        : { cells: [cell] };
    told = [...told, ...answerAttack(rules, layout, attack, told.filter(isShot))];
    const before = fleets;
    fleets = fleets.filter((ships) => givesLast(rules, ships, told));
    yield { told, before, fleets };
  }
}

function chancesAmong(
  rules: Rules,
  fleets: Ship[][],
  weightOf: (ships: Ship[]) => number = () => 1,
): number[] {
  const covering = allCells(rules.size).fill(0);
  const weights = fleets.map(weightOf);
  for (const [index, ships] of fleets.entries())
    for (const { cells } of ships) for (const cell of cells) covering[cell] += weights[index];
  const total = totalOf(weights);
  return covering.map((weight) => weight / total);
}

const cellWeight = ({ cells }: Slot | Ship): number => 0.3 + (totalOf(cells) % 7) / 9;
const placesOf = (ships: readonly (Slot | Ship)[]): Set<string> =>
  new Set(ships.map(({ cells }) => cells.join()));

describe.each([
  { kind: 'two ships', lengths: [3, 2], size: 7 },
  { kind: 'namesakes and named hits', lengths: [4, 2, 2], size: 5, namesHits: true },
  { kind: 'no touching', lengths: [3, 2, 1], size: 5, touching: false },
  { kind: 'boats', lengths: [1, 1, 1], size: 5 },
  { kind: 'five ships', lengths: [4, 4, 3, 2, 2], size: 4 },
])('sonar with $kind', ({ kind, lengths, ...changes }) => {
  const rules = customRules(lengths, { name: kind, ...changes });
  const all = everyFleet(rules);
  const positions = seeds(3)
    .flatMap((seed) => [...positionsIn(rules, all, seed)])
    .filter(({ told }) => told.length % 3 === 2)
    .map((it) => ({
      ...it,
      position: positionAfter(rules, it.told),
      wanted: chancesAmong(rules, it.fleets),
    }));

  it('gives exact odds, whether counted or listed', () => {
    expect(positions.some(({ position }) => position.contacts.length > 1)).toBe(true);
    for (const { told, position, wanted } of positions) {
      const listed = new LayoutCounts(rules.size);
      listLayouts(position, Infinity, (layout) => listed.add(layout, 1));
      for (const chances of [
        listed.chances(),
        oddsOf(rules, told).chances,
        preciseOddsOf(rules, told).chances,
      ])
        expect(worstError(chances, wanted)).toBeLessThan(1e-12);
    }
  });

  it('weighs layouts, and leaves no trace of a chance where there is none', () => {
    for (const { position, fleets } of positions) {
      const wanted = chancesAmong(rules, fleets, (ships) => productOf(ships, cellWeight));
      const { chances } = countedOddsOf({ ...position, weightOf: cellWeight });
      expect(worstError(chances, wanted)).toBeLessThan(1e-10);
      expect(chances.map(Boolean)).toEqual(wanted.map(Boolean));
    }
  });

  it('is sampled without bias, and an estimate is 0 or 1 only where that is so', () => {
    for (const { told, position, wanted } of positions.slice(0, 4)) {
      const rough = estimateOdds(position, 1_000_000, createRandom(1));
      expect(worstError(rough.chances, wanted)).toBeLessThan(0.05);
      const { chances, margin } = preciseEstimate(rules, told);
      expect(worstError(chances, wanted)).toBeLessThan(margin + 1e-5);
      expect(chances.filter((chance, cell) => chance % 1 === 0 && chance !== wanted[cell])).toEqual(
        [],
      );
    }
  });

  it('leaves the ships the places that some fleet gives them', () => {
    for (const { told, position, fleets } of positions) {
      const { sunk, afloat } = feasibleSlots(position)!;
      const places = (ships) => placesOf(ships.flatMap(({ slots }) => slots));
      expect(places([...sunk, ...afloat])).toEqual(placesOf(fleets.flat()));
      const deduced = placesOf(possibleSlots(rules, told, unresolvedHits(rules, told)));
      expect(places(afloat).difference(deduced).size).toBe(0);
    }
  });

  it('tells a false scan that some fleet could give from one that none could', () => {
    for (const { told, before } of positions.filter((it) => !isShot(it.told.at(-1)!))) {
      const earlier = fittingFleet(rules, told.slice(0, -1));
      for (const answer of ['clear', 'contact']) {
        const said = told.with(-1, { ...told.at(-1), answer });
        const found = fittingFleet(rules, said, earlier);
        expect(found !== 'impossible').toBe(before.some((ships) => givesLast(rules, ships, said)));
        if (found === 'impossible') continue;
        expect(checkLayout(rules, found).ok).toBe(true);
        for (const index of said.keys())
          expect(givesLast(rules, shipsOf(rules, found), said.slice(0, index + 1))).toBe(true);
      }
    }
  });
});

it('learned odds weigh just the fleets, new and old, that fit what sonar found', () => {
  const rules = customRules([3, 2], { size: 6 });
  const habits = [0, 1, 0, 1].map((seed) => packLayout(seededLayout(rules, seed)));
  const { repeats, chancePerLayout, priorWeightOf } = placementPriorOf(rules, habits)!;
  const keyOf = (ships: readonly Ship[]): string => ships.map(({ cells }) => cells).join(' ');
  const priorOf = (ships: Ship[]): number =>
    chancePerLayout * priorWeightOf(slotLayoutOf(rules, ships)) +
    totalOf(repeats.filter((old) => keyOf(old.ships) === keyOf(ships)).map(({ chance }) => chance));
  for (const { told, fleets } of [...positionsIn(rules, everyFleet(rules), 1)].slice(1, 7)) {
    const wanted = chancesAmong(rules, fleets, priorOf);
    expect(worstError(learnedOdds(rules, told, habits).chances, wanted)).toBeLessThan(2e-6);
  }
});

it('true scans are never called impossible, and never rule out a ship, under house rules', () => {
  const property = fc.property(armedHouseRules, fc.nat(), fc.nat(60), (armed, seed, moves) => {
    const rules = { ...armed, fleet: armed.fleet.map((ship) => ({ ...ship, weapon: 'sonar' })) };
    const game = playAtRandom(seededSetup(rules, seed), moves);
    const told = observationsOf(game, 0);
    expect(areImpossible(rules, told)).toBe(false);
    const { chances } = oddsOf(rules, told);
    for (const { cells } of shipsOf(rules, game.setup.layouts[1]))
      for (const cell of cells) expect(chances[cell]).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

describe('contacts in Arsenal', () => {
  const scans = (answer, centres: string): Observation[] =>
    cellsAt(ARSENAL, centres).map((cell) => ({
      answer,
      cells: cellsCovered(ARSENAL, [], { weapon: 'sonar', cell }),
    }));
  const contactsAfter = (...told: Observation[]) => positionAfter(ARSENAL, told).contacts;

  it('are explained by a hit inside, and not by one beside', () => {
    const [inside, beside] = cellsAt(ARSENAL, 'C3 C4').map((cell) => ({ cell, answer: 'hit' }));
    expect(contactsAfter(...scans('contact', 'B2'), inside)).toEqual([]);
    expect(contactsAfter(...scans('contact', 'B2'), beside)).toHaveLength(1);
  });

  it('count once when one holds another', () => {
    expect(contactsAfter(...scans('contact', 'B2 A1 A1'))).toEqual([
      cellsAt(ARSENAL, 'A1 A2 B1 B2'),
    ]);
  });

  it('give exact odds up to three, which sampling bears out, and an estimate beyond', () => {
    const three = scans('contact', 'B2 C4 H8');
    const { chances, exact } = oddsOf(ARSENAL, three);
    expect(exact).toBe(true);
    expect(worstError(preciseEstimate(ARSENAL, three).chances, chances)).toBeLessThan(0.01);
    const four = oddsOf(ARSENAL, scans('contact', 'B2 C4 H8 I2'));
    expect(four.exact).toBe(false);
    expect(totalOf(four.chances)).toBeCloseTo(17, 1);
  });

  it('are impossible when all water, or too many for the fleet to reach', () => {
    expect(areImpossible(ARSENAL, [...scans('contact', 'A1'), ...scans('clear', 'B2')])).toBe(true);
    const scattered = cellsAt(ARSENAL, 'A1 B3 C5 D7 E9 G2').map((cell) => ({
      answer: 'contact',
      cells: [cell],
    }));
    expect(areImpossible(ARSENAL, scattered.slice(1))).toBe(false);
    expect(areImpossible(ARSENAL, scattered)).toBe(true);
  });
});
