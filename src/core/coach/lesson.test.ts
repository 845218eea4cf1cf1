import { describe, expect, it } from 'vitest';
import { BATTLE_BOATS, CLASSIC } from '../rules/rules';
import { lessonOf, mistakesByCost, type ExplainedAssessment } from './lesson';
import { mistakeTrends } from './mistake-trends';
import type { Evidence } from './reasons/schema';

const rival = { cell: 1, chance: 0.5 };
const best: ExplainedAssessment = { chance: 0.5, rival };
const forced: ExplainedAssessment = { chance: 0.5, rival: null };
const bad = (evidence: Evidence, waste: number): ExplainedAssessment => ({
  chance: 0.1,
  rival,
  reason: { ...evidence, cell: 0, better: 1, waste },
});

const left = (waste: number) => bad({ code: 'damaged-ship', hit: 2 }, waste);
const leftLine = (waste: number) => bad({ code: 'open-end', hits: [2, 3] }, waste);
const offLine = (waste: number) => bad({ code: 'off-line', hits: [2, 3] }, waste);
const unexplained = bad({ code: 'likelier' }, 1);

describe('lessonOf', () => {
  it('takes the kind that cost most, not the commonest, with its shots in order', () => {
    const mistakes = [left(0.25), leftLine(0.75), left(0.25)];
    const others = [offLine(0.25), offLine(0.25), offLine(0.25), offLine(0.25)];
    expect(lessonOf(CLASSIC, [best, ...others, ...mistakes])).toEqual({
      code: 'mistake',
      kind: 'unfinished',
      chiefly: 'open-end',
      cost: 1.25,
      mistakes,
    });
  });

  it('counts every shot where no ship could be, whatever its reason, as Statistics does', () => {
    const nowhere = (shot: ExplainedAssessment): ExplainedAssessment => ({ ...shot, chance: 0 });
    const shots = [
      ...Array<ExplainedAssessment>(8).fill(nowhere(bad({ code: 'ruled-out' }, 1))),
      nowhere(left(1)),
      nowhere(offLine(1)),
    ];
    expect(lessonOf(CLASSIC, shots)).toMatchObject({ kind: 'no-room', cost: 10, mistakes: shots });
    expect(mistakeTrends([shots])[0]).toMatchObject({ kind: 'no-room', cost: 10 });
  });

  it('prefers a habit to costlier shots that teach nothing', () => {
    expect(lessonOf(CLASSIC, [unexplained, unexplained, offLine(0.5)])).toMatchObject({
      kind: 'direction',
      cost: 0.5,
    });
  });

  it('still offers the bad shots when none shows a habit', () => {
    const bare = { chance: 0.1, rival };
    expect(lessonOf(CLASSIC, [best, unexplained, bare])).toEqual({
      code: 'unexplained',
      mistakes: [unexplained, bare],
    });
  });

  it('calls a few Inaccuracies slips, until they add up or one is worse', () => {
    const slip = { ...offLine(0.2), chance: 0.35 };
    expect(lessonOf(CLASSIC, [best, slip, slip])).toEqual({
      code: 'slips',
      mistakes: [slip, slip],
    });
    expect(lessonOf(CLASSIC, Array(8).fill(slip)).code).toBe('mistake');
    expect(lessonOf(CLASSIC, [slip, offLine(0.2)]).code).toBe('mistake');
  });

  it('does not call them slips in a game that ranks below Captain', () => {
    const slips = Array(10).fill({ ...offLine(0.1), chance: 0.3 });
    expect(lessonOf(CLASSIC, slips).code).toBe('mistake');
    expect(lessonOf(CLASSIC, [...slips, ...Array(10).fill(best)]).code).toBe('slips');
  });

  it('has no lecture for good play, pure chance or no shots', () => {
    expect(lessonOf(CLASSIC, [best, forced])).toEqual({ code: 'clean' });
    expect(lessonOf(CLASSIC, [forced])).toEqual({ code: 'pure-chance' });
    expect(lessonOf(BATTLE_BOATS, [left(1)])).toEqual({ code: 'pure-chance' });
    expect(lessonOf(CLASSIC, [])).toEqual({ code: 'no-shots' });
  });
});

describe('mistakesByCost', () => {
  it('puts the most wasteful first, then the one that gave up most, then the earliest', () => {
    const hopeless = { ...left(0.5), chance: 0 };
    const shots = [best, left(0.5), forced, left(0.25), hopeless, offLine(0.75), left(0.5)];
    const ranked = mistakesByCost(shots.map((shot, move) => ({ ...shot, move })));
    expect(ranked.map(({ move }) => move)).toEqual([5, 4, 1, 6, 3]);
  });

  it('puts a mistake with another better cell before the repeats of a costlier one', () => {
    const elsewhere: ExplainedAssessment = {
      ...unexplained,
      reason: { code: 'likelier', cell: 0, better: 7, waste: 0.25 },
    };
    const shots = [left(0.75), left(1), elsewhere, left(0.5)];
    const ranked = mistakesByCost(shots.map((shot, move) => ({ ...shot, move })));
    expect(ranked.map(({ move }) => move)).toEqual([1, 2, 0, 3]);
  });

  it('puts the worst of each salvo before the rest of any', () => {
    const salvo = [left(0.5), left(1), left(0.75)].map((shot) => ({ ...shot, move: 0 }));
    const later = { ...left(0.25), move: 2 };
    expect(mistakesByCost([...salvo, later])).toEqual([salvo[1], later, salvo[2], salvo[0]]);
  });
});
