import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../result';
import { RULE_SETS } from '../rules/rules';
import { cellsAt, customRules, houseRules, layoutAt, playOut, seededSetup } from '../testing';
import { observationsOf } from './arsenal';
import { applyAnswers, play, publicViewOf, replay, startGame, type Setup } from './game';
import { otherSide } from './sides';

const sealedFrom = (setup: Setup, side) => ({
  ...setup,
  layouts: setup.layouts.with(otherSide(side), 'sealed'),
});

/** Plays the moves of a game with both fleets known again, on two computers with one each. */
function expectSameWhenSealed(setup: Setup): void {
  const whole = playOut(setup, 'lieutenant');
  const ends = [0, 1].map((side) => unwrap(startGame(sealedFrom(setup, side))));
  for (const move of whole.moves) {
    const [shooter, target] = [move.by, otherSide(move.by)];
    const waiting = unwrap(play(ends[shooter], move));
    expect(waiting.shots).toBe(ends[shooter].shots);
    ends[target] = unwrap(play(ends[target], move));
    const answers = observationsOf(ends[target], shooter).slice(
      observationsOf(waiting, shooter).length,
    );
    ends[shooter] = unwrap(applyAnswers(waiting, answers));
  }
  for (const end of ends) {
    expect(publicViewOf(end)).toEqual(publicViewOf(whole));
    expect(unwrap(replay(end.setup, JSON.parse(JSON.stringify(end.moves))))).toEqual(end);
  }
}

describe('with each fleet sealed from the other side, the game is the same', () => {
  const anyGame = (rules) =>
    fc.property(rules, fc.integer(), fc.constantFrom(0, 1), (rules, seed, first) =>
      expectSameWhenSealed(seededSetup(rules, seed, { first })),
    );
  it.each(RULE_SETS)('in $name', (rules) =>
    fc.assert(anyGame(fc.constant(rules)), { seed: 1, numRuns: 10 }),
  );
  it('under house rules', () => fc.assert(anyGame(houseRules), { seed: 1, numRuns: 20 }));
});

describe('a salvo at a sealed fleet', () => {
  const rules = customRules([2, 1], { size: 5, turn: 'salvo' });
  const layout = layoutAt(rules, 'A1 across', 'C1');
  const setup = sealedFrom(seededSetup(rules, 0, { layouts: [layout, layout] }), 0);
  const [a1, c3] = cellsAt(rules, 'A1 C3');
  const waiting = unwrap(play(unwrap(startGame(setup)), { kind: 'fire', by: 0, cells: [a1, c3] }));
  const miss = (cell) => ({ cell, answer: 'miss' });
  const sunk = (cell, ship) => ({ cell, answer: 'sunk', ship });

  it.each([0, 1])('lets side %i fire nothing until it is answered', (by) => {
    expect(play(waiting, { kind: 'fire', by, cells: [3, 4] })).toMatchObject({
      code: 'out-of-turn',
    });
  });

  it('is answered only once', () => {
    const answered = unwrap(applyAnswers(waiting, [miss(a1), miss(c3)]));
    expect(applyAnswers(answered, [miss(a1), miss(c3)])).toMatchObject({ code: 'out-of-turn' });
  });

  it.each([
    ['too few', [miss(a1)], 'answers-do-not-match'],
    ['too many', [miss(a1), miss(c3), miss(7)], 'answers-do-not-match'],
    ['out of order', [miss(c3), miss(a1)], 'answers-do-not-match'],
    ['of an unknown ship', [sunk(a1, 'Ark'), miss(c3)], 'impossible-answer'],
    ['of a ship sunk twice', [sunk(a1, 'Ship 1'), sunk(c3, 'Ship 1')], 'impossible-answer'],
    ['of a ship sunk too soon', [sunk(a1, 'Ship 2'), miss(c3)], 'impossible-answer'],
    ['naming a hit', [{ cell: a1, answer: 'hit', ship: 'Ship 2' }, miss(c3)], 'impossible-answer'],
  ])('refuses answers that are %s', (_, answers, code) => {
    expect(applyAnswers(waiting, answers)).toMatchObject({ code });
  });
});
