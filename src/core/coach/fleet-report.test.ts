import { describe, expect, it } from 'vitest';
import { admiralsHunt } from '../opponents/trial';
import { createRandom } from '../random';
import { checkLayout } from '../rules/placement';
import { ARSENAL, CLASSIC, SEA_BATTLE } from '../rules/rules';
import { customRules, layoutAt, seededLayout, seeds } from '../testing';
import { studyFleet, verdictOf, weakestShipOf, type Trials } from './fleet-report';
import { fleetLike, LEANINGS, measureOf, raritiesOf } from './fleet/leanings';
import { meanShotsIn, trialOf, trialsNeeded } from './fleet/trials';

/** Trials of a fleet whose ships sink at these shots, give or take `spread`. */
const trialsAround = (shots: readonly number[], spread = 2, count = 40): number[][] =>
  seeds(count).map((trial) => shots.map((shot) => shot + (trial % 2 ? spread : -spread)));

const HUDDLED = layoutAt(CLASSIC, 'D3 across', 'E3 across', 'F3 across', 'G3 across', 'F6 across');

describe('the study of a fleet', () => {
  it('counts turns under rules with weapons', () => {
    const rules = { ...ARSENAL, size: 6, fleet: ARSENAL.fleet.slice(-2) };
    const layout = layoutAt(rules, 'A1 across', 'D3 down');
    const hunts = seeds(4).map((seed) => admiralsHunt(rules, layout, seed, 'people'));
    const turns = hunts.map((shots) => new Set(shots.map(({ move }) => move)).size);
    expect(turns).not.toEqual(hunts.map(({ length }) => length));
    expect(seeds(4).map((seed) => Math.max(...trialOf(rules, layout, seed)))).toEqual(turns);
  });

  it('reaches an error of one shot, and gives the same report after an interruption', () => {
    const rules = customRules([3, 2], { size: 5 });
    const layout = layoutAt(rules, 'A1 across', 'D3 down');
    const kept: Trials = {};
    let [made, remade] = [0, 0];
    const report = studyFleet(rules, layout, {}, ({ series, trial }) => {
      if (++made <= 50) kept[series] = [...(kept[series] ?? []), trial];
    });
    expect(report.own.error).toBeLessThanOrEqual(1);
    expect(report.random.error).toBeLessThanOrEqual(1);
    expect(studyFleet(rules, layout, kept, () => remade++)).toEqual(report);
    expect(remade).toBe(made - 50);
  });

  it('asks for trials until the error is one shot', () => {
    const trials = trialsAround([44], 9);
    const enough = trialsAround([44], 9, trialsNeeded(CLASSIC, trials));
    expect(meanShotsIn(enough).error).toBeLessThanOrEqual(1);
    expect(trialsNeeded(CLASSIC, enough)).toBeLessThanOrEqual(enough.length);
  });

  it('stops after a few hunts of the largest fleet, and gives the wider error', () => {
    const rules = customRules([5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2], { size: 15, turn: 'salvo' });
    const hunts = trialsAround([130], 15, 8);
    const report = studyFleet(rules, seededLayout(rules, 0), { own: hunts, random: hunts }, () =>
      expect.unreachable(),
    );
    // The plain standard error of these eight is 5.7.
    expect(report.own.error).toBeCloseTo(6.7, 1);
  });

  it('claims no difference within twice its error', () => {
    const verdictAt = (mean: number): string =>
      verdictOf({ mean, error: 0.6 }, { mean: 44, error: 0.8 });
    expect([41.9, 42.1, 45.9, 46.1].map(verdictAt)).toEqual([
      'weaker',
      'level',
      'level',
      'stronger',
    ]);
  });

  const findingWhenAlikeLast = (shots: number) => {
    const alike = Object.fromEntries(LEANINGS.map((leaning) => [leaning, trialsAround([shots])]));
    const trials = { ...alike, own: trialsAround([35]), random: trialsAround([44]) };
    return studyFleet(CLASSIC, HUDDLED, trials, () => expect.unreachable()).finding;
  };

  it('blames a habit only if other fleets with that habit sink sooner too', () => {
    expect(findingWhenAlikeLast(38)).toMatchObject({ kind: 'giveaway', shots: 38 });
    expect(findingWhenAlikeLast(43.5)).toMatchObject({ kind: 'ship' });
  });

  it('names the ship that sinks soonest for its kind, if one surely does', () => {
    const usual = trialsAround([20, 30, 40]);
    const weakest = weakestShipOf(trialsAround([17, 22, 40]), usual);
    expect(weakest).toEqual({ kind: 'ship', ship: 1, shots: 22, usual: 30 });
    expect(weakestShipOf(trialsAround([19, 30, 40]), usual)).toBeNull();
  });
});

describe('a fleet’s leanings', () => {
  const crowd = seeds(200).map((seed) => seededLayout(CLASSIC, seed));
  const leaningsOf = (layout: typeof HUDDLED): string[] =>
    raritiesOf(CLASSIC, layout, crowd).map(({ leaning }) => leaning);

  it('are the ways in which it stands out from random fleets', () => {
    const coastal = layoutAt(CLASSIC, 'A1 across', 'J1 across', 'D1 down', 'A10 down', 'I10 down');
    expect(leaningsOf(coastal)).toEqual(['edges']);
    expect(leaningsOf(HUDDLED).sort()).toEqual(['bunched', 'centre', 'parallel', 'touching']);
  });

  it.each(LEANINGS)('are kept by another legal fleet that is alike in being %s', (leaning) => {
    for (const rules of [CLASSIC, SEA_BATTLE]) {
      const layout = seededLayout(rules, 5);
      const alike = fleetLike(leaning, rules, layout, createRandom(1, 0));
      expect(checkLayout(rules, alike).ok).toBe(true);
      expect(alike).not.toEqual(layout);
      expect(measureOf(leaning, rules, alike)).toBeGreaterThanOrEqual(
        measureOf(leaning, rules, layout),
      );
    }
  });
});
