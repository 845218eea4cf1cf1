import { describe, expect, it } from 'vitest';
import { answerShots } from '../game/referee';
import { admiralsHunt } from '../opponents/trial';
import { allPlacements, type Placement } from '../rules/grid';
import { checkLayout } from '../rules/placement';
import { shipsAfloat, type Shot } from '../rules/shots';
import { customRules } from '../testing';
import { sumOf } from '../sums';
import {
  generateHidingDrill,
  huntEach,
  judgeHiding,
  surveyPlaces,
  SURVEY_HUNTS,
  type RunHunts,
} from './hiding';

const RULES = customRules([3, 2], { size: 5 });
const DRILL = { rules: RULES, given: [{ cell: 6, direction: 'across' }, null], seed: 1 } as const;
const layoutWith = (placement: Placement) => [DRILL.given[0], placement];
const PLACES = allPlacements(5, 2).filter((it) => checkLayout(RULES, layoutWith(it)).ok);
const hunt: RunHunts = async (places, round) => huntEach(DRILL, places, round);

it('a drill lacks one of the smaller ships, and depends on its seed alone', () => {
  const drills = Array.from({ length: 20 }, (_, seed) => generateHidingDrill(seed));
  const lacking = drills.map(({ given }) => given.flatMap((it, ship) => (it ? [] : ship)).join());
  expect(new Set(lacking)).toEqual(new Set(['1', '2']));
  expect(new Set(drills.map(({ given }) => JSON.stringify(given))).size).toBe(20);
  expect(generateHidingDrill(7)).toEqual(drills[7]);
});

it.each([0, 5, 14])('round %i sinks each fleet by true answers, as it would alone', (round) => {
  for (const [index, shots] of huntEach(DRILL, PLACES, round).entries()) {
    const cells = shots.map(({ cell }) => cell);
    expect(new Set(cells).size).toBe(cells.length);
    expect(answerShots(RULES, layoutWith(PLACES[index]), cells)).toEqual(shots);
    expect(shipsAfloat(RULES, shots)).toEqual([]);
    if (index % 6 === 0) expect(huntEach(DRILL, [PLACES[index]], round)).toEqual([shots]);
  }
});

it('the figures agree with other hunts by Admiral as it plays a game', async () => {
  const meanOf = (layouts: Placement[][]): number =>
    sumOf(layouts, (layout, seed) => admiralsHunt(RULES, layout, seed, 'people').length) /
    layouts.length;
  const repeated = (placement: Placement) => Array(40).fill(layoutWith(placement));
  const middle = { cell: 12, direction: 'across' } as const;
  const report = await judgeHiding(await surveyPlaces(DRILL, hunt), middle, hunt);
  expect(Math.abs(report.own - meanOf(repeated(middle)))).toBeLessThan(1);
  expect(Math.abs(report.random - meanOf([...PLACES, ...PLACES].map(layoutWith)))).toBeLessThan(1);
  expect(Math.abs(report.better.shots - meanOf(repeated(report.better.placement)))).toBeLessThan(1);
});

describe('a verdict', () => {
  const at = (cell: number): Placement => ({ cell, direction: 'down' });
  /** Hunts that last as many shots as their place's cell number, give or take two. */
  const byCell: RunHunts = async (places, round) =>
    places.map(({ cell }) => Array<Shot>(cell + [-2, 0, 2, 0][round % 4]));

  it.each([
    [16, 15, 'stronger'],
    [16, 15.1, 'level'],
    [16, 16.9, 'level'],
    [16, 17, 'weaker'],
  ])('on %i shots against %d is %s', async (own, random, verdict) => {
    const report = await judgeHiding({ random, promising: [at(16)] }, at(own), byCell);
    expect(report).toMatchObject({ own, random, verdict, better: null });
    expect(report.hunt).toHaveLength(own);
  });

  it('advises the best place by hunts that did not choose it', async () => {
    const rounds: number[] = [];
    const report = await judgeHiding(
      { random: 15, promising: [at(17), at(19), at(12)] },
      at(16),
      (places, round) => (rounds.push(round), byCell(places, round)),
    );
    expect(report.better).toEqual({ placement: at(19), shots: 19 });
    expect(Math.min(...rounds)).toBe(SURVEY_HUNTS);
  });
});
