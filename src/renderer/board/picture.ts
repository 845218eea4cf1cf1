// What a board shows, worked out from what its viewer may know.
import { allCells, type Cell } from '../../core/rules/grid';
import { shipsOf, type Draft, type Layout, type Ship } from '../../core/rules/placement';
import { isIsland, type Rules } from '../../core/rules/rules';
import {
  cellsSettledBy,
  findWrecks,
  isShot,
  knownWater,
  unexplainedContacts,
  type Observation,
} from '../../core/rules/shots';
import { editableName, shipName } from '../../locales/translate';

export type MarkKind = 'miss' | 'hit' | 'damage' | 'sunk' | 'water' | 'pencil';

interface DrawnShip extends Ship {
  /** Stays the same while the ship moves or sinks. */
  readonly key: string;
  readonly wrecked: boolean;
}

/** What the viewer knows of a cell. A ship is given by its stored name. */
type CellState =
  | {
      readonly code:
        'unknown' | 'pencilled' | 'water' | 'known-water' | 'cleared' | 'island' | 'miss' | 'hit';
    }
  | { readonly code: 'ship' | 'ship-hit' | 'ship-sunk'; readonly ship: string };

export interface Square {
  readonly mark: MarkKind | null;
  readonly state: CellState;
  readonly letter: string;
  /** For a hit that named its ship, that ship's tag in the fleet list. */
  readonly label?: string;
  /** The chance of a ship, while the odds are on show. */
  readonly chance?: number;
  /** Marked for the next salvo, or aimed at and waiting for a second press. */
  readonly chosen?: 'marked' | 'aimed';
}

export interface Picture {
  readonly rules: Rules;
  readonly ships: readonly DrawnShip[];
  readonly squares: readonly Square[];
  /** The cells of each sonar contact that no hit has explained. */
  readonly contacts: readonly (readonly Cell[])[];
}

interface Letters {
  readonly enemyHit: string;
  readonly enemyMiss: string;
  readonly ownMiss: string;
  ownShip(name: string, hit: boolean): string;
}

const BLANK = '.';
const IN_CONTACT = '?';
const CLEARED: Square = { mark: 'water', state: { code: 'cleared' }, letter: '-' };
const ISLAND: Square = { mark: null, state: { code: 'island' }, letter: '#' };

/** Lower case marks a hit, so a translated name in a script without case falls back to the stored one. */
function initialOf(stored: string): string {
  const [initial = ''] = /^\p{Cased}/u.exec(editableName('ship', stored)) ?? stored;
  return initial;
}

const LETTERS: Record<Rules['notation'], Letters> = {
  fleet: {
    enemyHit: 'X',
    enemyMiss: 'o',
    ownMiss: '~',
    ownShip(name, hit) {
      const initial = initialOf(name);
      return hit ? initial.toLowerCase() : initial.toUpperCase();
    },
  },
  boats: { enemyHit: 'H', enemyMiss: 'M', ownMiss: BLANK, ownShip: (_, hit) => (hit ? 'H' : 'B') },
};

/** An island is plain enough without its letter, which is only for boards as text. */
export const hasLetter = ({ letter, state }: Square): boolean =>
  letter !== BLANK && state.code !== 'island';

/**
 * One letter for each name in a fleet: the first of its own that no earlier name has taken. Ships with the
 * same name share a letter. Digits, I and O are skipped, because they would look like a length.
 */
export function shipTag({ fleet }: Rules, name: string): string {
  const tags = new Map<string, string>();
  for (const ship of new Set(fleet.map((each) => each.name))) {
    const letters = `${shipName(ship)}ABCDEFGHJKLM`.toUpperCase().match(/(?![IO])\p{L}/gu) ?? [];
    tags.set(ship, letters.find((letter) => ![...tags.values()].includes(letter)) ?? '');
  }
  return tags.get(name) ?? '';
}

const shipOn = (ships: readonly DrawnShip[], cell: Cell): DrawnShip | undefined =>
  ships.find(({ cells }) => cells.includes(cell));

/** Adds what sonar has found to a picture of shots. */
function withSonar(
  { squares, ...picture }: Omit<Picture, 'contacts'>,
  observations: readonly Observation[],
): Picture {
  const cleared = observations.filter((it) => !isShot(it)).flatMap(cellsSettledBy);
  const contacts = unexplainedContacts(observations).map(({ cells }) => cells);
  const sounded = squares.map((square, cell) => {
    if (cleared.includes(cell)) return CLEARED;
    const suspect = ['unknown', 'pencilled', 'water'].includes(square.state.code);
    return suspect && contacts.flat().includes(cell) ? { ...square, letter: IN_CONTACT } : square;
  });
  return { ...picture, squares: sounded, contacts };
}

/** A board whose ships are all in sight: one's own, or the enemy's once revealed. */
export function ownPicture(
  rules: Rules,
  draft: Draft,
  observations: readonly Observation[],
): Picture {
  const letters = LETTERS[rules.notation];
  const struck = new Set(observations.filter(isShot).map(({ cell }) => cell));
  const placedIndexes = draft.flatMap((placement, index) => (placement ? [index] : []));
  const ships = shipsOf(rules, draft).map((ship, index) => ({
    ...ship,
    key: String(placedIndexes[index]),
    wrecked: ship.cells.every((cell) => struck.has(cell)),
  }));

  const squares = allCells(rules.size).map((cell): Square => {
    if (isIsland(rules, cell)) return ISLAND;
    const ship = shipOn(ships, cell);
    const hit = struck.has(cell);
    if (!ship)
      return hit
        ? { mark: 'miss', state: { code: 'miss' }, letter: letters.ownMiss }
        : { mark: null, state: { code: 'water' }, letter: BLANK };
    const letter = letters.ownShip(ship.name, hit);
    if (ship.wrecked)
      return { mark: 'sunk', state: { code: 'ship-sunk', ship: ship.name }, letter };
    if (hit) return { mark: 'damage', state: { code: 'ship-hit', ship: ship.name }, letter };
    return { mark: null, state: { code: 'ship', ship: ship.name }, letter };
  });
  return withSonar({ rules, ships, squares }, observations);
}

/** The enemy's board, from the answers to one's shots and sonar alone. */
export function enemyPicture(
  rules: Rules,
  observations: readonly Observation[],
  pencil: readonly Cell[] = [],
): Picture {
  const letters = LETTERS[rules.notation];
  const shots = observations.filter(isShot);
  const shotAt = new Map(shots.map((shot) => [shot.cell, shot]));
  const water = knownWater(rules, shots);
  const ships = findWrecks(rules, shots).map((ship) => ({
    ...ship,
    key: `wreck at ${ship.cell}`,
    wrecked: true,
  }));

  const squares = allCells(rules.size).map((cell): Square => {
    if (isIsland(rules, cell)) return ISLAND;
    const shot = shotAt.get(cell);
    if (shot && shot.answer !== 'miss') {
      const wreck = shipOn(ships, cell);
      const letter = letters.enemyHit;
      if (wreck) return { mark: 'sunk', state: { code: 'ship-sunk', ship: wreck.name }, letter };
      if (shot.answer === 'sunk')
        return { mark: 'sunk', state: { code: 'ship-sunk', ship: shot.ship }, letter };
      if (!rules.namesHits || !shot.ship) return { mark: 'hit', state: { code: 'hit' }, letter };
      const label = shipTag(rules, shot.ship);
      return { mark: 'hit', state: { code: 'ship-hit', ship: shot.ship }, letter, label };
    }
    if (shot) return { mark: 'miss', state: { code: 'miss' }, letter: letters.enemyMiss };
    if (water.has(cell)) return { mark: 'water', state: { code: 'known-water' }, letter: BLANK };
    if (pencil.includes(cell))
      return { mark: 'pencil', state: { code: 'pencilled' }, letter: BLANK };
    return { mark: null, state: { code: 'unknown' }, letter: BLANK };
  });
  return withSonar({ rules, ships, squares }, observations);
}

/** The enemy's board with its fleet in sight. Wrecks that were already drawn stay as they are. */
export function revealedPicture(
  rules: Rules,
  layout: Layout,
  observations: readonly Observation[],
): Picture {
  const picture = ownPicture(rules, layout, observations);
  const ships = picture.ships.map((ship) =>
    ship.wrecked ? { ...ship, key: `wreck at ${ship.cell}` } : ship,
  );
  return { ...picture, ships };
}

export const withChosen = (
  picture: Picture,
  chosen: 'marked' | 'aimed',
  cells: readonly (Cell | null)[],
): Picture => ({
  ...picture,
  squares: picture.squares.map((square, cell) =>
    cells.includes(cell) ? { ...square, chosen } : square,
  ),
});
