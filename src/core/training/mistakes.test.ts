import { describe, expect, it } from 'vitest';
import { assess, isBad, knownBefore } from '../analysis/grading';
import { oddsOf } from '../analysis/odds';
import { PLAYER } from '../game/sides';
import { isHit, openCells } from '../rules/shots';
import { customRules, playOut, seededSetup, seeds } from '../testing';
import { isClear } from './drill';
import { explain } from './explain';
import { mistakeDrill, pickMistakes } from './mistakes';

describe.each([
  ['single shots', customRules([3, 2], { size: 6 })],
  ['salvos that name hits', customRules([3, 2], { size: 6, turn: 'salvo', namesHits: true })],
  ['ships that may not touch', customRules([3, 2], { size: 6, turn: 'again', touching: false })],
])('with %s', (_, rules) => {
  const game = playOut(seededSetup(rules, 1));
  const shots = game.shots.map((shot) => {
    const known = knownBefore(game.shots, shot);
    const move = game.shots.filter((each) => each.move === shot.move).map(({ cell }) => cell);
    return { ...shot, ...assess(oddsOf(rules, known), openCells(rules, known), move, shot.cell) };
  });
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
      expect(isClear(drill)).toBe(true);
      const { solved, solutions } = explain(drill, drill.played);
      expect(solved).toBe(false);
      expect(explain(drill, solutions[0]).reason?.cell).toBe(drill.played);
    }
  });
});
