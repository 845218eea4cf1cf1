// Reasoning as data. Each value is true of the grid as it stands just before its step.
import type { Cell, Direction } from '../rules/grid';
import type { Mark } from './marks';
import type { Axis, End, Line, Place, PuzzleGrade } from './puzzle';

/**
 * An open cell is one not yet decided. A run is ship cells in a row, and is finished once it has water
 * or the edge all round. A place fits a ship that is left if it has no water, touches no other ship
 * cell, agrees with the given shapes, keeps within its line's number and has not been ruled out.
 */
export type Deduction =
  /** The line has its `number` of ship cells, which may be 0, so the rest is water. */
  | { technique: 'line-complete'; line: Line; number: number }
  /** The line needs `need` more ship cells, and has just so many open. */
  | { technique: 'line-needs-all'; line: Line; need: number }
  /** A given boat has water all round, and a given end on every side but one. */
  | { technique: 'water-round-piece'; cell: Cell; piece: End | 'boat' }
  /** The cells at the corners of these ship cells are water. */
  | { technique: 'corners'; run: Place }
  | { technique: 'end-goes-on'; cell: Cell; piece: End }
  /** Water or the edge bars the other direction, so the ship goes on both ways in this one. */
  | { technique: 'middle-goes-on'; cell: Cell; direction: Direction }
  /** No ship that is left is longer than the run. */
  | { technique: 'run-cannot-grow'; run: Place }
  /** No ship that is left is as short as the run, or of just its length, and it has one open end. */
  | { technique: 'run-must-grow'; run: Place }
  /** As many ships of this length are left as there are places for them. */
  | { technique: 'only-places'; length: number; places: readonly Place[] }
  /** One place alone, of any ship that is left, covers this ship cell. */
  | { technique: 'only-ship-through'; cell: Cell; place: Place }
  /** No place of any ship that is left covers these cells of one row. */
  | { technique: 'no-ship-fits'; cells: readonly Cell[] }
  /** These are all the places for a ship of this length. All cover the new ship cells, and border the water. */
  | { technique: 'shared-by-places'; length: number; places: readonly Place[] }
  /** The same, for all the places that cover this ship cell. */
  | { technique: 'shared-through-cell'; cell: Cell; places: readonly Place[] }
  /** Other lines have room for only `count - 1` of the `count` ships left of this length, so one has a place in this. */
  | {
      technique: 'shared-in-line';
      length: number;
      count: number;
      line: Line;
      places: readonly Place[];
    }
  /** The line needs `need` of its `open` cells. A ship cell where the new water is would leave too few, by its corners. */
  | { technique: 'cell-starves-line'; line: Line; need: number; open: number }
  /** The same for a whole ship of this length, and the water round it. This only rules out places. */
  | { technique: 'ship-starves-line'; line: Line; need: number; open: number; length: number }
  /** The lines with no number share what the others leave of the fleet. They `need` none, or all their open cells. */
  | { technique: 'fleet-total'; axis: Axis; need: number };

export type Contradiction =
  | { contradiction: 'line-exceeded'; line: Line; number: number }
  | { contradiction: 'line-short'; line: Line; number: number }
  | { contradiction: 'touching'; cells: readonly [Cell, Cell] }
  /** A given piece cannot keep its shape. */
  | { contradiction: 'piece-broken'; cell: Cell }
  /** The run is finished, and the fleet has no more ships of its length. */
  | { contradiction: 'surplus-ship'; run: Place }
  /** No place of any ship that is left covers this ship cell. */
  | { contradiction: 'no-ship-through'; cell: Cell }
  /** The `count` ships left of this length cannot all lie in these places, which may be none. */
  | { contradiction: 'no-room'; length: number; count: number; places: readonly Place[] }
  /** The lines with no number cannot hold just what the others leave of the fleet. */
  | { contradiction: 'fleet-total'; axis: Axis };

export interface Decided {
  readonly ship: readonly Cell[];
  readonly water: readonly Cell[];
}

/** What goes wrong if something is supposed. No step of the chain is itself a supposition. */
export interface Refutation {
  /** The open cells that the supposition fills. */
  readonly supposed: Decided;
  readonly chain: readonly Step<Deduction>[];
  readonly end: Contradiction & { readonly basis: readonly Cell[] };
}

export type Supposition =
  /** The cell cannot have this mark, so it has the other. */
  | ({ technique: 'suppose-cell'; cell: Cell; mark: Mark } & Refutation)
  /** No ship lies in just this place. This only rules the place out. */
  | ({ technique: 'suppose-ship'; place: Place } & Refutation);

export type Step<Reason = Deduction | Supposition> = Readonly<Reason> &
  Decided & {
    /** The cells that it rests on, which is where to look. */
    readonly basis: readonly Cell[];
    readonly ruledOut: readonly Place[];
  };

export type Technique = Step['technique'];

export const GRADE_OF: Readonly<Record<Technique, PuzzleGrade>> = {
  'line-complete': 'easy',
  'line-needs-all': 'easy',
  'water-round-piece': 'easy',
  corners: 'easy',
  'end-goes-on': 'easy',
  'middle-goes-on': 'easy',
  'run-cannot-grow': 'medium',
  'run-must-grow': 'medium',
  'only-places': 'medium',
  'only-ship-through': 'medium',
  'no-ship-fits': 'medium',
  'shared-by-places': 'hard',
  'shared-through-cell': 'hard',
  'shared-in-line': 'hard',
  'cell-starves-line': 'hard',
  'ship-starves-line': 'hard',
  'fleet-total': 'hard',
  'suppose-cell': 'expert',
  'suppose-ship': 'expert',
};

export type PuzzleHint =
  /** These marks disagree with the solution. The first is the one to point at. */
  | { readonly kind: 'mistake'; readonly cells: readonly Cell[] }
  /** The last step decides cells. Any before it only rule out places that it needs ruled out. */
  | { readonly kind: 'steps'; readonly steps: readonly [Step, ...Step[]] }
  /** No technique gets further, so a ship cell of the solution is given away. */
  | { readonly kind: 'reveal'; readonly cell: Cell };
