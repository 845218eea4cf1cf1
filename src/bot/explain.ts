// The bot's diagnostics are for programmers, and stay in English whatever the app's language.
import type { Refusal, Result } from '../core/result';

function explain({ code, values }: Refusal): string {
  if (code === 'bad-coordinate') return 'A cell is one letter and one number, such as B7.';
  if (code === 'bad-position' || code === 'bad-direction')
    return 'A ship is its top or left cell with h or v, such as B7h.';
  if (code === 'typed-off-board') return `${values.typed} is off the board.`;
  if (code === 'already-fired' || code === 'already-sank')
    return `${values.cell} was already fired at.`;
  if (code === 'sonar-cleared') return `Sonar has already cleared ${values.cell}.`;
  if (code === 'ship-overhangs') return `The ${values.ship} would run off the board.`;
  if (code === 'overlap') return `The ${values.ship} would overlap the ${values.otherShip}.`;
  if (code === 'fleet-incomplete') return `The ${values.ship} is not placed.`;
  if (code === 'too-many-ships') return `The fleet has only ${values.count} ships.`;
  if (code === 'puzzle-parts')
    return 'A puzzle is a fleet, row numbers, column numbers and a grid.';
  if (code === 'puzzle-too-long') return 'It is too long to be a puzzle.';
  if (code === 'puzzle-not-a-number') return `"${values.character}" is not a number.`;
  if (code === 'puzzle-stray-character') return `No grid holds "${values.character}".`;
  if (code === 'puzzle-size') return `A side has ${values.minSide} to ${values.maxSide} cells.`;
  if (code === 'puzzle-fleet')
    return `A fleet has 1 to ${values.maxShips} ships, of 1 to ${values.maxLength} cells.`;
  if (code === 'puzzle-grid-rows')
    return `The grid has ${values.found} rows, not ${values.expected}.`;
  if (code === 'puzzle-row-length')
    return `Row ${values.row} has ${values.found} cells, not ${values.expected}.`;
  return `The rules refuse it: ${code}.`;
}

/** The value, or else an error that says what was wrong with the line. */
export function unwrapOrExplain<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(explain(result));
  return result.value;
}
