import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseMove } from '../opponents/choose';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { allPlacements } from '../rules/grid';
import { checkLayout, occupiedCells, shipsOf, type Layout } from '../rules/placement';
import { isArmed, RULE_SETS } from '../rules/rules';
import type { Attack } from '../rules/weapons';
import { playAtRandom, playOut, seededSetup } from '../testing';
import { play, replay, viewOf, type Game, type Setup } from './game';
import { answerAttack, answerShots } from './referee';
import { firedBy, LEVELS, otherSide, type Side } from './sides';
import { knowledgeOf } from './view';

const RUNS = { seed: 1, numRuns: 10 };
const anySide = fc.constantFrom<Side>(0, 1);
// Admiral takes a second for a game, so its whole games are among the opponents' slow tests.
const anyLevel = fc.constantFrom(...LEVELS.filter((level) => level !== 'admiral'));

/** Moves every ship hidden from `viewer` that can move without changing an answer, hit or not. */
function disguisedLayout({ setup, shots, weaponsUsed }: Game, viewer: Side): Layout {
  const { rules, layouts, seed } = setup;
  const random = createRandom(seed);
  const cells = firedBy(shots, viewer).map(({ cell }) => cell);
  const scans = weaponsUsed.filter(({ by, scan }) => by === viewer && scan);
  const answersOf = (layout: Layout): string =>
    JSON.stringify([
      answerShots(rules, layout, cells),
      scans.map(({ weapon, scan }) => answerAttack(rules, layout, { ...scan, weapon }, [])),
    ]);
  let layout = layouts[otherSide(viewer)];
  const answers = answersOf(layout);
  for (const [index, ship] of shipsOf(rules, layout).entries())
    layout =
      random
        .shuffled(allPlacements(rules.size, ship.length))
        .filter(({ cell, direction }) => cell !== ship.cell || direction !== ship.direction)
        .map((placement) => layout.with(index, placement))
        .find((moved) => answersOf(moved) === answers && checkLayout(rules, moved).ok) ?? layout;
  return layout;
}

describe.each(RULE_SETS)('any game of $name', (rules) => {
  const anySetup = fc
    .tuple(fc.integer(), anySide)
    .map(([seed, first]) => seededSetup(rules, seed, { first }));
  const cellLimit = 2 * rules.size ** 2;

  it('ends, with the shot that sinks one whole fleet', () => {
    const property = fc.property(anySetup, anyLevel, (setup, level) => {
      const { outcome, shots } = playOut(setup, level, cellLimit);
      const isSunk = (side: Side): boolean =>
        occupiedCells(rules, setup.layouts[side]).every((cell) =>
          shots.some((shot) => shot.by !== side && shot.cell === cell),
        );
      const { by: winner, answer } = shots.at(-1)!;
      expect(outcome).toEqual({ winner, resigned: false });
      expect(answer).toBe('sunk');
      expect([isSunk(winner), isSunk(otherSide(winner))]).toEqual([false, true]);
    });
    fc.assert(property, RUNS);
  });

  it('replays from its stored set-up and moves to just where it stood', () => {
    const property = fc.property(anySetup, anyLevel, fc.nat(cellLimit), (setup, level, moves) => {
      const live = playOut(setup, level, moves);
      const stored = JSON.parse(JSON.stringify(live)) as Game;
      expect(unwrap(replay(stored.setup, stored.moves))).toEqual(live);
    });
    fc.assert(property, RUNS);
  });

  it("gives the same view and the same computer's move wherever the hidden ships are", () => {
    const property = fc.property(anySetup, anySide, fc.nat(70), (setup, viewer, moves) => {
      // Lieutenant would buy only one kind of weapon.
      const game = isArmed(rules)
        ? playAtRandom(setup, moves)
        : playOut(setup, 'lieutenant', moves);
      const hidden = disguisedLayout(game, viewer);
      const original = setup.layouts[otherSide(viewer)];
      fc.pre(!game.outcome && JSON.stringify(hidden) !== JSON.stringify(original));

      const layouts: Setup['layouts'] =
        viewer === 0 ? [setup.layouts[0], hidden] : [hidden, setup.layouts[1]];
      // The enemy's shots stand as they were, since the viewer's own fleet has not moved.
      const twin = unwrap(replay({ ...setup, layouts }, game.moves));
      const movesIn = (position: Game): Attack[] =>
        LEVELS.map((level) =>
          chooseMove({
            level,
            seed: setup.seed,
            knowledge: knowledgeOf(viewOf(position, viewer)),
            habits: [],
          }),
        );
      expect(viewOf(twin, viewer)).toEqual(viewOf(game, viewer));
      expect(movesIn(twin)).toEqual(movesIn(game));
    });
    fc.assert(property, RUNS);
  });

  it("reveals the enemy's fleet only at the end, and only if the rules say so", () => {
    const property = fc.property(anySetup, anySide, (setup, viewer) => {
      const finished = playOut(setup);
      const unfinished = unwrap(replay(setup, finished.moves.slice(0, -1)));
      const resigned = unwrap(play(unfinished, { kind: 'resign', by: viewer }));
      const shown = rules.reveal ? setup.layouts[otherSide(viewer)] : null;
      expect(viewOf(unfinished, viewer).revealed).toBeNull();
      expect(viewOf(finished, viewer).revealed).toEqual(shown);
      expect(viewOf(resigned, viewer).revealed).toEqual(shown);
      expect(viewOf(finished, viewer).layout).toEqual(setup.layouts[viewer]);
    });
    fc.assert(property, RUNS);
  });

  it('names a ship only when it sinks, and never lists its cells', () => {
    const property = fc.property(anySetup, anySide, (setup, viewer) => {
      const { shots } = viewOf(playOut(setup), viewer);
      expect(shots).toStrictEqual(
        shots.map((shot) => {
          const { cell, answer, by, move } = shot;
          return { cell, answer, by, move, ...(shot.answer === 'sunk' && { ship: shot.ship }) };
        }),
      );
    });
    fc.assert(property, RUNS);
  });
});
