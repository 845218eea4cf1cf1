import { expect, test } from 'vitest';
import type { Assessment } from '../analysis/grading';
import { replay, type Game, type Move } from '../game/game';
import { unwrap } from '../result';
import { cellsAt, customRules, layoutAt, seededSetup } from '../testing';
import type { Mark, Skill } from './mission';
import { starsOf } from './stars';

const rules = customRules([2, 1], { size: 5 });
const layout = layoutAt(rules, 'A1 across', 'C3 across');

/** The player wins in three turns, and loses one ship of two. */
const WIN = cellsAt(rules, 'A1 C3 A2 E5 C3').map((cell, turn): Move => ({
  kind: 'fire',
  by: turn % 2 ? 1 : 0,
  cells: [cell],
}));

function tryOf(terms: { mark?: Mark; skill?: Skill }, moves = WIN): Game {
  const mission = {
    id: 'any',
    mark: { kind: 'turns', turns: 3 },
    skill: { kind: 'no-blunder' },
    ...terms,
  } as const;
  return unwrap(
    replay(seededSetup(rules, 0, { first: 0, layouts: [layout, layout], mission }), moves),
  );
}

const shot = (chance: number, best = 0.5): Assessment => ({
  chance,
  rival: { cell: 0, chance: best },
});

test.each<[Mark, boolean]>([
  [{ kind: 'turns', turns: 3 }, true],
  [{ kind: 'turns', turns: 2 }, false],
  [{ kind: 'afloat', ships: 1 }, true],
  [{ kind: 'afloat', ships: 2 }, false],
])('the mark %j gives a star: %s', (mark, earned) => {
  expect(starsOf(tryOf({ mark }), [shot(0.5)])).toEqual([true, earned, true]);
});

test.each<[Skill, Assessment, boolean]>([
  [{ kind: 'no-wasted-shot' }, shot(0.01), true],
  [{ kind: 'no-wasted-shot' }, shot(0), false],
  [{ kind: 'no-wasted-shot' }, shot(0, 0), true],
  [{ kind: 'no-blunder' }, shot(0.13), true],
  [{ kind: 'no-blunder' }, shot(0.12), false],
  [{ kind: 'aim', least: 0.8 }, shot(0.298), true],
  [{ kind: 'aim', least: 0.8 }, shot(0.29), false],
])('the skill %j, with one best shot and %j, gives a star: %s', (skill, other, earned) => {
  expect(starsOf(tryOf({ skill }), [shot(0.5), other])).toEqual([true, true, earned]);
});

test('a hint costs the star for skill, which also waits for the review', () => {
  expect(starsOf(tryOf({}, [{ kind: 'hint', by: 0 }, ...WIN]), [shot(0.5)])).toEqual([
    true,
    true,
    false,
  ]);
  expect(starsOf(tryOf({}))).toEqual([true, true, false]);
});

test('a failed try earns nothing', () => {
  expect(starsOf(tryOf({}, [{ kind: 'resign', by: 0 }]), [])).toEqual([false, false, false]);
});
