import fc from 'fast-check';
import { expect, it } from 'vitest';
import { accuracyOf } from '../analysis/grading';
import { preciseOddsOf } from '../analysis/precise-odds';
import { play, startGame, viewOf } from '../game/game';
import { firedBy, LEVELS } from '../game/sides';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { BATTLE_BOATS_MIXED, CLASSIC, rulesKey, SALVO, type Rules } from '../rules/rules';
import { openCells, shotsDue } from '../rules/shots';
import { nextMove, seededSetup } from '../testing';
import { forecastOf } from './forecast';
import { judge } from './reasons/find-reason';
import { lessonOf, type ExplainedAssessment } from './lesson';
import { rankOf } from './rank';

interface Style {
  readonly rules: Rules;
  readonly seed: number;
  /** This often, the player takes the cells nearest to `quality` of the best chance, and not the best. */
  readonly lapses: number;
  readonly quality: number;
  readonly resignsAfter: number;
}

const styles = fc.record({
  rules: fc.constantFrom(BATTLE_BOATS_MIXED, BATTLE_BOATS_MIXED, SALVO, CLASSIC),
  seed: fc.nat(1000),
  lapses: fc.constantFrom(0, 0.3, 0.6, 1),
  quality: fc.constantFrom(0, 0.3, 0.6, 0.7, 0.85),
  resignsAfter: fc.constantFrom(10, 12, 25),
});

/** Plays against Cadet, and gives what each part of the coach makes of the player. */
function coached({ rules, seed, lapses, quality, resignsAfter }: Style) {
  const random = createRandom(seed);
  const players = [
    { kind: 'human', name: 'Ann' },
    { kind: 'computer', level: 'cadet' },
  ] as const;
  let game = unwrap(startGame(seededSetup(rules, seed, { players })));
  const judged: ExplainedAssessment[] = [];
  while (!game.outcome && judged.length < resignsAfter) {
    if (game.turn === 1) {
      game = unwrap(play(game, nextMove(game, 'cadet')));
      continue;
    }
    const known = firedBy(game.shots, 0);
    const [odds, open] = [preciseOddsOf(rules, known), openCells(rules, known)];
    const best = Math.max(...open.map((cell) => odds.chances[cell]));
    const wanted = best * (random.fraction() < lapses ? quality : 1);
    const gap = (cell: number) => Math.abs(odds.chances[cell] - wanted);
    const due = shotsDue(rules, known, firedBy(game.shots, 1));
    const cells = open.toSorted((a, b) => gap(a) - gap(b)).slice(0, due);
    judged.push(...cells.map((cell) => judge(rules, known, cells, cell, odds)));
    game = unwrap(play(game, { kind: 'fire', by: 0, cells }));
  }
  const shots = judged.slice(0, firedBy(game.shots, 0).length);
  return {
    ranked: { key: rulesKey(rules), accuracy: accuracyOf(shots), shots: shots.length },
    charted: forecastOf(viewOf(game, 0), [shots, []]).levels[0],
    lesson: lessonOf(rules, shots).code,
  };
}

const games = fc.sample(styles, { seed: 1, numRuns: 80 }).map(coached);

it.each(LEVELS)('any games that the graph puts at %s give that rank', (level) => {
  const alike = games.filter(({ charted }) => charted === level).map(({ ranked }) => ranked);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...alike), { minLength: 3, maxLength: 10 }), (some) => {
      expect(rankOf(some).level).toBe(level);
    }),
    { seed: 1 },
  );
});

it('the lesson praises no game that the graph and the rank put below Captain', () => {
  const praised = games.filter(({ lesson }) => lesson !== 'mistake');
  expect(new Set(praised.map(({ charted }) => charted))).toEqual(new Set(['captain', 'admiral']));
});
