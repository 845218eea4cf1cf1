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
  return `The rules refuse it: ${code}.`;
}

/** The value, or else an error that says what was wrong with the line. */
export function unwrapOrExplain<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(explain(result));
  return result.value;
}
