import type { Axis } from './puzzles/puzzle';
import type { WeaponName } from './rules/weapons';

/** A cell is given by its label, such as B2, and a ship by its stored name. */
export interface ShipPosition {
  ship: string;
  cell: string;
  /** A one-cell ship has none. */
  direction: 'across' | 'down' | 'none';
}

/** Each code that the core refuses with, and its values. The contract adds the app's own. */
export interface Refusals {
  'bad-coordinate': undefined;
  'bad-coordinate-in-list': { typed: string };
  'other-alphabet': { letter: string; lastLetter: string };
  'bad-position': undefined;
  'bad-direction': { cell: string };
  'unknown-weapon': { typed: string; weapon: WeaponName };
  'two-weapons': undefined;
  'one-centre': { weapon: WeaponName };
  'not-in-line': { weapon: WeaponName };
  'which-end': { weapon: WeaponName; cell: string; end: string };
  'off-board': undefined;
  'typed-off-board': { typed: string; lastLetter: string; size: number };

  'ship-off-board': { ship: string };
  'ship-overhangs': ShipPosition;
  'ship-aground': ShipPosition;
  overlap: ShipPosition & { otherShip: string };
  touching: ShipPosition & { otherShip: string };
  'fleet-incomplete': { ship: string };
  'too-many-ships': { count: number };
  'too-many-positions': { count: number };

  'ship-too-long': { ship: string; length: number; size: number };
  'fleet-too-large': { cells: number; room: number };
  'fleet-needs-water': { size: number };
  'fleet-cannot-fit': { size: number };
  'fleet-too-tight': { size: number };
  'islands-block-ship': { ship: string };
  'islands-block-fleet': undefined;

  'already-fired': { cell: string; answer: 'miss' | 'hit' };
  'already-sank': { cell: string; ship: string };
  'twice-in-salvo': { cell: string };
  island: { cell: string };
  'known-water': { cell: string };
  'sonar-cleared': { cell: string };
  'wrong-shot-count': { due: number; fired: number };
  'no-such-weapon': { weapon: WeaponName };
  'weapon-sunk': { weapon: WeaponName; ship: string };
  'too-few-points': { weapon: WeaponName; price: number; points: number };
  'covers-nothing': { weapon: WeaponName };
  'out-of-turn': undefined;
  'game-over': undefined;
  'answers-do-not-match': undefined;
  'impossible-answer': { cell: string };

  'code-empty': undefined;
  'code-stray-character': { character: string };
  'code-mistyped': undefined;
  'code-too-new': undefined;
  'code-not-a-game': undefined;
  'code-is-invitation': undefined;

  'puzzle-too-long': undefined;
  'puzzle-parts': undefined;
  'puzzle-not-a-number': { character: string };
  'puzzle-stray-character': { character: string };
  'puzzle-size': { rows: number; columns: number; minSide: number; maxSide: number };
  'puzzle-fleet': { maxShips: number; maxLength: number };
  'puzzle-grid-rows': { found: number; expected: number };
  'puzzle-row-length': { row: string; found: number; expected: number };
  'puzzle-number-too-large': { axis: Axis; line: string; number: number; room: number };
  'puzzle-number-too-small': { axis: Axis; line: string; number: number; given: number };
  'puzzle-sum': { axis: Axis; sum: number; cells: number };
}
