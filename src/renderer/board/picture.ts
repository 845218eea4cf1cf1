// What a board shows, worked out from what its viewer may know.
import { allCells, type Cell } from '../../core/rules/grid';
import { shipsOf, type Draft, type Layout, type Ship } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { findWrecks, knownWater, type Shot } from '../../core/rules/shots';

export type MarkKind = 'miss' | 'hit' | 'damage' | 'sunk' | 'water' | 'pencil';

interface DrawnShip extends Ship {
  /** Stays the same while the ship moves or sinks. */
  readonly key: string;
  readonly wrecked: boolean;
}

export interface Square {
  readonly mark: MarkKind | null;
  /** What a screen reader says after the cell's name. */
  readonly description: string;
  readonly letter: string;
  /** For a hit that named its ship, that ship's number in the fleet list. */
  readonly label?: number;
}

export interface Picture {
  readonly rules: Rules;
  readonly ships: readonly DrawnShip[];
  readonly squares: readonly Square[];
}

interface Letters {
  readonly enemyHit: string;
  readonly enemyMiss: string;
  readonly ownMiss: string;
  ownShip(name: string, hit: boolean): string;
}

const BLANK = '.';

const LETTERS: Record<Rules['notation'], Letters> = {
  fleet: {
    enemyHit: 'X',
    enemyMiss: 'o',
    ownMiss: '~',
    ownShip: ([initial = ''], hit) => (hit ? initial.toLowerCase() : initial.toUpperCase()),
  },
  boats: { enemyHit: 'H', enemyMiss: 'M', ownMiss: BLANK, ownShip: (_, hit) => (hit ? 'H' : 'B') },
};

export const hasLetter = ({ letter }: Square): boolean => letter !== BLANK;

/** Namesakes share a number, as a hit cannot tell them apart. */
export const shipNumber = ({ fleet }: Rules, name: string): number =>
  fleet.findIndex((ship) => ship.name === name) + 1;

const shipOn = (ships: readonly DrawnShip[], cell: Cell): DrawnShip | undefined =>
  ships.find(({ cells }) => cells.includes(cell));

/** A board whose ships are all in sight: one's own, or the enemy's once revealed. */
export function ownPicture(rules: Rules, draft: Draft, shots: readonly Shot[]): Picture {
  const letters = LETTERS[rules.notation];
  const struck = new Set(shots.map(({ cell }) => cell));
  const placedIndexes = draft.flatMap((placement, index) => (placement ? [index] : []));
  const ships = shipsOf(rules, draft).map((ship, index) => ({
    ...ship,
    key: String(placedIndexes[index]),
    wrecked: ship.cells.every((cell) => struck.has(cell)),
  }));

  const squares = allCells(rules.size).map((cell): Square => {
    const ship = shipOn(ships, cell);
    const hit = struck.has(cell);
    if (!ship)
      return hit
        ? { mark: 'miss', description: 'miss', letter: letters.ownMiss }
        : { mark: null, description: 'water', letter: BLANK };
    const letter = letters.ownShip(ship.name, hit);
    if (ship.wrecked) return { mark: 'sunk', description: `hit, ${ship.name} sunk`, letter };
    if (hit) return { mark: 'damage', description: `hit, ${ship.name}`, letter };
    return { mark: null, description: ship.name, letter };
  });
  return { rules, ships, squares };
}

/** The enemy's board, from the answers to one's shots alone. */
export function enemyPicture(
  rules: Rules,
  shots: readonly Shot[],
  pencil: readonly Cell[] = [],
): Picture {
  const letters = LETTERS[rules.notation];
  const shotAt = new Map(shots.map((shot) => [shot.cell, shot]));
  const water = knownWater(rules, shots);
  const ships = findWrecks(rules, shots).map((ship) => ({
    ...ship,
    key: `wreck at ${ship.cell}`,
    wrecked: true,
  }));

  const squares = allCells(rules.size).map((cell): Square => {
    const shot = shotAt.get(cell);
    if (shot && shot.answer !== 'miss') {
      const wreck = shipOn(ships, cell);
      const letter = letters.enemyHit;
      if (wreck) return { mark: 'sunk', description: `hit, ${wreck.name} sunk`, letter };
      if (!rules.namesHits || !shot.ship) return { mark: 'hit', description: 'hit', letter };
      const label = shipNumber(rules, shot.ship);
      return { mark: 'hit', description: `hit, ${shot.ship}`, letter, label };
    }
    if (shot) return { mark: 'miss', description: 'miss', letter: letters.enemyMiss };
    if (water.has(cell)) return { mark: 'water', description: 'known water', letter: BLANK };
    if (pencil.includes(cell))
      return { mark: 'pencil', description: 'unknown, pencilled', letter: BLANK };
    return { mark: null, description: 'unknown', letter: BLANK };
  });
  return { rules, ships, squares };
}

/** The enemy's board with its fleet in sight. Wrecks that were already drawn stay as they are. */
export function revealedPicture(rules: Rules, layout: Layout, shots: readonly Shot[]): Picture {
  const picture = ownPicture(rules, layout, shots);
  const ships = picture.ships.map((ship) =>
    ship.wrecked ? { ...ship, key: `wreck at ${ship.cell}` } : ship,
  );
  return { ...picture, ships };
}

/** Adds to what a screen reader says of the cells for which `note` has something. */
export const annotate = (picture: Picture, note: (cell: Cell) => string | undefined): Picture => ({
  ...picture,
  squares: picture.squares.map((square, cell) => {
    const text = note(cell);
    return text ? { ...square, description: `${square.description}, ${text}` } : square;
  }),
});
