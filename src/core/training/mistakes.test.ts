import { describe, expect, it } from 'vitest';
import { assess, isBad, knownBefore } from '../analysis/grading';
import { oddsOf } from '../analysis/odds';
import { answerShots } from '../game/referee';
import { PLAYER } from '../game/sides';
import { isHit, openCells } from '../rules/shots';
import { cellsAt, customRules, layoutAt, playOut, seededSetup, seeds } from '../testing';
import { hasClearSolutions } from './drill';
import { explain } from './explain';
import { mistakeDrill, pickMistakes } from './mistakes';

const moveOf = (shots, shot) =>
  shots.filter(({ move }) => move === shot.move).map(({ cell }) => cell);

const assessed = (rules, shots) =>
  shots.map((shot) => {
    const known = knownBefore(shots, shot);
    const open = openCells(rules, known);
    return { ...shot, ...assess(oddsOf(rules, known), open, moveOf(shots, shot), shot.cell) };
  });

it('a salvo that took the best cell gives no drill that says it was missed', () => {
  const rules = customRules([3, 2], { size: 6, turn: 'salvo' });
  const layout = layoutAt(rules, 'C2 across', 'F5 across');
  const picksAfter = (last) => {
    const shots = [];
    for (const [move, cells] of ['C2 C3', last].entries())
      for (const shot of answerShots(rules, layout, cellsAt(rules, cells), shots))
        shots.push({ ...shot, by: PLAYER, move });
    const graded = assessed(rules, shots);
    expect(isBad(graded[3])).toBe(true);
    return pickMistakes(rules, graded).filter((pick) => pick >= 2);
  };
  expect(picksAfter('A6 F1')).toHaveLength(1);
  expect(picksAfter('C4 F1')).toEqual([]);
});

describe.each([
  ['single shots', customRules([3, 2], { size: 6 })],
  ['salvos that name hits', customRules([3, 2], { size: 6, turn: 'salvo', namesHits: true })],
  ['ships that may not touch', customRules([3, 2], { size: 6, turn: 'again', touching: false })],
])('with %s', (_, rules) => {
  const shots = assessed(rules, playOut(seededSetup(rules, 1)).shots);
  const picks = pickMistakes(rules, shots);

  it('up to three of the player’s bad shots are picked, each a different puzzle', () => {
    expect([1, 2, 3]).toContain(picks.length);
    for (const pick of picks) expect([shots[pick].by, isBad(shots[pick])]).toEqual([PLAYER, true]);
    const puzzles = picks.map((pick) => knownBefore(shots, shots[pick]).filter(isHit).length);
    expect(new Set(puzzles).size).toBe(picks.length);
  });

  it('a mistake looks new at each of seven showings, and its odds turn with it', () => {
    const [pick] = picks;
    const drills = seeds(7).map((round) => mistakeDrill(rules, shots, pick, round));
    const looks = [knownBefore(shots, shots[pick]), ...drills.map((drill) => drill.shots)];
    expect(new Set(looks.map((look) => look.map(({ cell }) => cell).join())).size).toBe(8);
    for (const drill of drills) {
      const { chances } = oddsOf(rules, drill.shots);
      expect(drill.odds.chances).toEqual(chances.map((chance) => expect.closeTo(chance, 9)));
      expect(chances[drill.played]).toBeCloseTo(shots[pick].chance, 9);
      expect(hasClearSolutions(drill)).toBe(true);
      const { solved, solutions } = explain(drill, drill.played);
      expect(solved).toBe(false);
      expect(explain(drill, solutions[0])).toMatchObject({ solved: true, reason: null });
    }
  });
});
