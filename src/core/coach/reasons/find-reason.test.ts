import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { preciseOddsOf } from '../../analysis/precise-odds';
import { answerShots } from '../../game/referee';
import { BATTLE_BOATS, CLASSIC, SEA_BATTLE, type Rules } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
import { cellsAt, customRules, layoutAt, seeds } from '../../testing';
import { kindOf } from '../mistake-kinds';
import { judge, reasonFor } from './find-reason';
import { REASON_CODES, reasonSchema, type Reason } from './schema';
import { asShooter, explainedHunt, sampleReasons } from './testing';
import { falseClaims, faultsIn } from './testing-claims';
import { LayoutList } from './testing-layouts';

/** Every copy of `value` in which one number is one more, one list one longer or one name wrong. */
function corruptionsOf(value: unknown): unknown[] {
  if (typeof value === 'number') return [value + 1];
  if (typeof value === 'boolean') return [];
  if (typeof value === 'string') return ['Another ship'];
  if (Array.isArray(value)) return [[...(value as number[]), -1]];
  return Object.entries(value as object).flatMap(([key, part]) =>
    corruptionsOf(part).map((wrong) => ({ ...(value as object), [key]: wrong })),
  );
}

describe('reasons in simulated games', () => {
  it('are true of the list of layouts, for any cell and kind of rule, with every code in use', () => {
    const samples = sampleReasons();
    expect(new Set(samples.map(({ reason }) => reason.code))).toEqual(new Set(REASON_CODES));
    expect(faultsIn(samples).slice(0, 3)).toEqual([]);
    for (const { reason } of samples) expect(reasonSchema.parse(reason)).toEqual(reason);
  });

  it.each(REASON_CODES)('fail the check when any part of %s is corrupted', (wanted) => {
    const sample = sampleReasons().find(({ reason }) => reason.code === wanted)!;
    const { rules, known, reason } = sample;
    const listing = new LayoutList(rules, known);
    const { code, cell, better, waste, ...evidence } = reason;
    const swapped = { code, waste, ...evidence, cell: better, better: cell };
    const corrupted = corruptionsOf(evidence).map((wrong) => ({ ...reason, ...(wrong as object) }));
    for (const wrong of [swapped, ...corrupted])
      expect(
        falseClaims(listing, { ...sample, reason: wrong as Reason }),
        JSON.stringify(wrong),
      ).not.toEqual([]);
  });

  it('are never given in a game of pure chance', () => {
    const shots = seeds(3).flatMap((seed) =>
      explainedHunt(BATTLE_BOATS, asShooter('cadet'), seed, oddsOf),
    );
    expect(shots.length).toBeGreaterThan(15);
    expect(shots.filter(({ reason }) => reason)).toEqual([]);
  });
});

describe('the most telling reason', () => {
  const SMALL = customRules([4, 2], { size: 7 });
  const at = (names: string): number[] => cellsAt(SMALL, names);

  /** With ships on D2 to D5 and on C5 and C6, or on G6 and G7 where they may not touch. */
  function why(earlier: string, move: string, rules: Rules = SMALL): Reason | undefined {
    const layout = layoutAt(rules, 'D2 across', rules.touching ? 'C5 across' : 'G6 across');
    const known = answerShots(rules, layout, at(earlier));
    return judge(rules, known, at(move), at(move)[0]!, oddsOf(rules, known)).reason;
  }

  it.each([
    ['damaged-ship', 'a hit was left for a corner', 'D3', 'A1'],
    ['damaged-ship', 'a hit was left for a cell with no room', 'A2 B1 D3', 'A1'],
    ['open-end', 'two hits were left', 'D3 D4', 'A1'],
    ['tangle', 'a hit was left beside a wreck', 'D5 C5 C6', 'A1'],
    ['off-line', 'the shot was beside two hits', 'D3 D4', 'E3'],
    ['wrong-side', 'a miss had closed one side', 'F3 B3 D3', 'E3'],
    ['no-room', 'misses closed in a corner', 'A2 B1', 'A1'],
    ['beside-miss', 'the shot was between misses', 'F3 F5', 'F4'],
    ['edge', 'the shot was in an untouched corner', 'G7', 'A1'],
  ])('is %s when %s', (code, _, earlier, move) => {
    expect(why(earlier, move)?.code).toBe(code);
  });

  it('is the rule against touching, before the hit that was not followed', () => {
    expect(why('D3', 'E4', { ...SMALL, touching: false })).toMatchObject({
      code: 'touching',
      hit: at('D3')[0],
    });
  });

  it('does not say that a salvo left a ship that it fired next to', () => {
    expect(why('D3', 'A1 D4', { ...SMALL, turn: 'salvo' })).toMatchObject({
      code: 'short-salvo',
      tried: at('D4'),
    });
  });

  it('sends a salvo further along a line, once it has covered the cells next to the hits', () => {
    expect(why('D1 D2 D3', 'A7 D4', { ...SMALL, turn: 'salvo' })).toMatchObject({
      code: 'within-reach',
      better: at('D5')[0],
      here: { ways: 0 },
      there: { hits: at('D2 D3') },
    });
  });

  it('shows the gap and the shortest ship afloat, once a shorter one has sunk', () => {
    const [from, cell, to] = at('G1 G2 G3');
    expect(why('C5 C6 G4 F2', 'G2')).toMatchObject({
      code: 'no-room',
      across: { from, to },
      down: { from: cell, to: cell },
      ship: 'Ship 4',
      length: 4,
      waste: 1,
    });
  });

  it('blames the edge, and no earlier shot, for a first shot one cell in', () => {
    const move = cellsAt(CLASSIC, 'B2');
    expect(judge(CLASSIC, [], move, move[0]!, oddsOf(CLASSIC, [])).reason).toMatchObject({
      code: 'edge',
      here: { ways: 20 },
      there: { ways: 34 },
    });
  });
});

describe('a damaged ship', () => {
  /** After hits at the cells named. */
  function why(rules: Rules, hits: string, move: string): Reason | undefined {
    const known = cellsAt(rules, hits).map((cell): Shot => ({ cell, answer: 'hit' }));
    const cells = cellsAt(rules, move);
    return judge(rules, known, cells, cells[0]!, preciseOddsOf(rules, known)).reason;
  }

  it('has only the places over its hits, and a shot at it is no search', () => {
    const reason = why(SEA_BATTLE, 'G10 H10 I10', 'F10')!;
    expect(reason).toMatchObject({
      code: 'tight-fit',
      better: cellsAt(SEA_BATTLE, 'J10')[0],
      here: { ways: 1, total: 2 },
      there: { ways: 1, total: 2 },
    });
    expect(kindOf(reason)).toBe('direction');
  });

  it('is counted over all of its hits', () => {
    const rules = customRules([5], { turn: 'salvo' });
    expect(why(rules, 'J6 J7', 'A1 J5 J8')).toMatchObject({
      better: cellsAt(rules, 'J4')[0],
      there: { ways: 2, total: 4, hits: cellsAt(rules, 'J6 J7') },
    });
  });

  it('gets no count when no layout fits the answers', () => {
    const rules = customRules([3], { size: 7 });
    const known = cellsAt(rules, 'B2 F6').map((cell): Shot => ({ cell, answer: 'hit' }));
    const [cell, better] = cellsAt(rules, 'B1 B3');
    const assessment = { chance: 0.1, rival: { cell: better, chance: 0.5 } };
    const reason = reasonFor(rules, known, [cell], cell, { chances: [] }, assessment);
    expect(reason?.code).toBe('likelier');
  });

  it('is not said to be off the line of other hits', () => {
    expect(why(CLASSIC, 'J2 J3 I5', 'I6')).toMatchObject({
      code: 'weaker-lead',
      here: { hits: cellsAt(CLASSIC, 'I5') },
    });
  });
});
