import { describe, expect, it } from 'vitest';
import { REASON_CODES, type Evidence, type Run } from '../../../core/coach/reasons/schema';
import { sampleReasons } from '../../../core/coach/reasons/testing';
import { unwrap } from '../../../core/result';
import { cellName, parseCell } from '../../../core/rules/coordinates';
import { fits } from '../../../core/rules/grid';
import { CLASSIC } from '../../../core/rules/rules';
import { diagramOf } from './diagram';
import { lessonText } from './lesson-text';
import { lengthOf, reasonText } from './reason-text';

const at = (name: string): number => unwrap(parseCell(CLASSIC, name));
const run = (from: string, to: string): Run => ({ from: at(from), to: at(to) });
const reasonOf = (evidence: Evidence) => ({
  ...evidence,
  cell: at('A2'),
  better: at('E5'),
  waste: 1,
});
const said = (evidence: Evidence, you = true): string =>
  reasonText(CLASSIC, reasonOf(evidence), you).join(' ');

const gap: Evidence = {
  code: 'no-room',
  across: run('A1', 'A2'),
  down: run('A2', 'A2'),
  ship: 'Submarine',
  length: 3,
};

/** The numbers of a reason that are counts, and not cells. */
const countsIn = (size: number, part: object): number[] =>
  Object.entries(part).flatMap(([key, value]) => {
    if (Array.isArray(value)) return [value.length];
    if (key === 'across' || key === 'down') return [lengthOf(size, value as Run)];
    if (typeof value === 'object') return countsIn(size, value as object);
    return ['ways', 'total', 'spare', 'length'].includes(key) ? [value as number] : [];
  });

describe('reasonText', () => {
  it('says "you" only to the player who fired', () => {
    const evidence: Evidence = { code: 'damaged-ship', hit: at('E4'), ship: 'Destroyer' };
    expect(said(evidence)).toBe(
      'You left a damaged ship. The Destroyer hit at E4 was still afloat, so more of it lay close by. E5 was next to that hit, and A2 was not.',
    );
    expect(said(evidence, false)).toMatch(/^A damaged ship was left\./);
  });

  it('tells an open end from a gap between hits', () => {
    expect(said({ code: 'open-end', hits: [at('E3'), at('E4')] })).toMatch(
      /^A line of hits was not finished\. Nothing had sunk at E3 and E4 /,
    );
    expect(said({ code: 'open-end', hits: [at('D5'), at('F5')] })).toMatch(/^There was a gap/);
  });

  it('measures a gap that is too short', () => {
    expect(said(gap)).toBe(
      'The gap was too small for any ship left. The gap at A2 was 2 cells across and 1 down. The shortest ship afloat, the Submarine, needed 3.',
    );
  });

  it('gives each cell its own count', () => {
    const room = (ways: number) => ({ ways, across: run('A1', 'A3'), down: run('A2', 'B2') });
    const rooms = { here: room(2), there: room(14) };
    expect(said({ code: 'beside-miss', misses: [at('B2'), at('A3')], lost: 9, ...rooms })).toBe(
      'The cell was next to 2 misses. Missing at A3 and B2 left less room at A2. Ships could lie on E5 in 14 ways, but on A2 in only 2.',
    );
    expect(said({ code: 'edge', ...rooms })).toContain('on E5 in 14 ways, but on A2 in only 2.');
  });

  it.each([
    [1, 1, 2, 'had to be on E5 too. A ship on A1 could lie in 6 ways, and 2 of them reached A2.'],
    [3, 4, 0, 'could lie in 4 ways, and 3 of them reached E5. A ship on A1 could not reach A2.'],
  ])('says how sure each hit was, when %i of %i ways and then %i', (ways, total, poor, text) => {
    const arms = { across: run('A1', 'A3'), down: run('A2', 'B2') };
    const there = { ...arms, hits: [at('E4')], ways, total };
    const here = { ...arms, hits: [at('A1')], ways: poor, total: 6 };
    expect(said({ code: 'weaker-lead', here, there })).toBe(
      `Another hit was easier to follow. A ship on E4 ${text}`,
    );
  });

  it('says when two ships of one name are both counted', () => {
    const room = (ways: number) => ({ ways, across: run('A1', 'A3'), down: run('A2', 'B2') });
    const reason = reasonOf({ code: 'cramped', here: room(2), there: room(14) });
    expect(reasonText(CLASSIC, { ...reason, namesakes: true }, true)[1]).toBe(
      'Ships could lie on E5 in 14 ways, but on A2 in only 2. Ships with the same name are each counted.',
    );
  });

  it('has each count that is drawn, and no number but those of the evidence', () => {
    for (const { rules, reason } of sampleReasons()) {
      const text = reasonText(rules, reason, true)
        .join(' ')
        .replace(/none(?! of them)/g, '0');
      const numbers = text.match(/\b\d+\b/g)?.map(Number) ?? [];
      for (const { ways } of diagramOf(rules.size, reason).counts) expect(numbers).toContain(ways);
      expect(countsIn(rules.size, reason), text).toEqual(expect.arrayContaining(numbers));
    }
  });

  it('names the shot, and leaves no blank, for every reason', () => {
    for (const { rules, reason } of sampleReasons()) {
      const text = reasonText(rules, reason, true).join(' ');
      expect(text).toContain(cellName(rules, reason.cell));
      expect(text).not.toMatch(/undefined|NaN|[{}]| [ .,]/);
    }
  });
});

describe('sketchOf', () => {
  it('draws something for every specific reason, and keeps a ship on the board', () => {
    for (const { rules, reason } of sampleReasons()) {
      const { runs, rings, counts, ghost } = diagramOf(rules.size, reason);
      const isDrawn = runs.length + rings.length + counts.length > 0 || ghost !== undefined;
      expect(isDrawn).toBe(reason.code !== 'likelier');
      if (ghost) expect(fits(rules.size, ghost, ghost.length)).toBe(true);
    }
  });

  it('lays the shortest ship along the gap', () => {
    expect(diagramOf(10, reasonOf(gap)).ghost).toEqual({
      name: 'Submarine',
      length: 3,
      direction: 'across',
      cell: at('A1'),
    });
  });
});

describe('lessonText', () => {
  const lesson = { code: 'mistake', kind: 'unfinished', chiefly: 'tangle' } as const;

  it.each([
    [1, 0.4, 'It happened once, and cost less than a shot.'],
    [2, 1.4, 'It happened twice, and cost about 1 shot.'],
    [9, 6.6, 'It happened 9 times, and cost about 7 shots.'],
  ])('rounds the cost of %i mistakes', (length, cost, summary) => {
    expect(lessonText({ ...lesson, cost, mistakes: Array.from({ length }) })).toMatchObject({
      headline: 'Leaving damaged ships',
      summary,
    });
  });

  it('has different advice for each reason', () => {
    const codes = REASON_CODES.filter((code) => code !== 'likelier');
    const advice = codes.map(
      (code) => lessonText({ ...lesson, chiefly: code, cost: 1, mistakes: [] }).advice,
    );
    expect(new Set(advice).size).toBe(codes.length);
  });

  it('gives no advice after pure chance', () => {
    expect(lessonText({ code: 'pure-chance' })).toEqual({
      headline: 'All down to luck',
      summary: 'Every open cell was as likely as any other, so no shot could have been better.',
    });
  });
});
