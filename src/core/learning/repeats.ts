import { answerShot } from '../game/referee';
import { transformCell, type Cell } from '../rules/grid';
import { occupiedCells, shipsOf, type Layout, type Ship } from '../rules/placement';
import { isIsland, type Rules } from '../rules/rules';
import { isShot, sameAnswer, type Observation } from '../rules/shots';
import { totalOf } from '../sums';

/** A fleet that the player may use again, and the chance that this game's fleet is that one. */
export interface Repeat {
  readonly ships: readonly Ship[];
  readonly cells: ReadonlySet<Cell>;
  readonly chance: number;
}

interface Reuse {
  readonly candidates: (past: readonly Layout[], rules: Rules) => readonly Layout[];
  /** Counts as so many games in which the player was seen to do this. */
  readonly pseudoCount: number;
}

const REUSES: readonly Reuse[] = [
  { candidates: (past) => past.slice(-1), pseudoCount: 0.1 },
  { candidates: (past) => past.slice(0, -1), pseudoCount: 0.04 },
  {
    candidates: (past, rules) => past.slice(-1).flatMap((one) => symmetricLayouts(rules, one)),
    pseudoCount: 0.03,
  },
  {
    candidates: (past, rules) => past.slice(0, -1).flatMap((one) => symmetricLayouts(rules, one)),
    pseudoCount: 0.01,
  },
];

/** Counts as so many games in which the player was seen to place a new fleet. */
const FRESH_PSEUDO_COUNT = 1.5;

/** Sorts the fleets shown into new and reused, and expects each kind of reuse as often again. */
export function findRepeats(
  rules: Rules,
  shown: readonly Layout[],
): { fresh: Layout[]; repeats: Repeat[] } {
  const fresh: Layout[] = [];
  const times = REUSES.map(({ pseudoCount }) => pseudoCount);
  for (const [game, layout] of shown.entries()) {
    const key = keyOf(rules, layout);
    const kind = REUSES.findIndex(({ candidates }) =>
      candidates(shown.slice(0, game), rules).some((old) => keyOf(rules, old) === key),
    );
    if (kind < 0) fresh.push(layout);
    else times[kind]!++;
  }

  // The first fleet had to be new, so it says nothing.
  const games = totalOf(times) + FRESH_PSEUDO_COUNT + fresh.length - 1;
  const repeats = REUSES.flatMap(({ candidates }, kind) =>
    candidates(shown, rules).map((layout, _, all) => ({
      ships: shipsOf(rules, layout),
      cells: new Set(occupiedCells(rules, layout)),
      chance: times[kind]! / games / all.length,
    })),
  );
  return { fresh, repeats };
}

export const givesAnswers = (
  rules: Rules,
  { ships, cells }: Repeat,
  observations: readonly Observation[],
): boolean =>
  observations.every((observation, turn): boolean => {
    switch (observation.answer) {
      case 'miss':
        return !cells.has(observation.cell);
      case 'clear':
        return !observation.cells.some((cell) => cells.has(cell));
      case 'contact':
        return observation.cells.some((cell) => cells.has(cell));
      case 'hit':
      case 'sunk': {
        const earlier = observations.slice(0, turn).filter(isShot);
        return sameAnswer(observation, answerShot(rules, ships, earlier, observation.cell));
      }
    }
  });

/** The same for layouts that differ only by swapping namesakes. */
const keyOf = ({ fleet }: Rules, layout: Layout): string =>
  layout
    .map(({ cell, direction }, ship) => {
      const { name, length } = fleet[ship]!;
      return `${cell} ${length > 1 ? direction : ''} ${name}`;
    })
    .sort()
    .join();

/** The seven mirror images and rotations of a layout, but for those that would run aground. */
function symmetricLayouts(rules: Rules, layout: Layout): Layout[] {
  const { size } = rules;
  const ships = shipsOf(rules, layout);
  const staysAfloat = (symmetry: number): boolean =>
    ships.every(
      ({ cells }) => !cells.some((cell) => isIsland(rules, transformCell(size, symmetry, cell))),
    );
  return [1, 2, 3, 4, 5, 6, 7].filter(staysAfloat).map((symmetry) => {
    const isTransposed = symmetry >= 4;
    return ships.map(({ cells, direction }) => ({
      cell: Math.min(...cells.map((cell) => transformCell(size, symmetry, cell))),
      direction: (direction === 'down') === isTransposed ? 'across' : 'down',
    }));
  });
}
