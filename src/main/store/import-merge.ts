// Decides when an imported game replaces a readable copy that is already stored.
import { isDeepStrictEqual } from 'node:util';
import { isVerificationDone, type Game } from '../../core/game/game';
import { modeOf } from '../../core/game/mode';
import { FRIEND } from '../../core/game/sides';

const beginsWith = <Item>(imported: readonly Item[], start: readonly Item[]): boolean =>
  isDeepStrictEqual(start, imported.slice(0, start.length));

/** Of a held copy's fleets, only those that it knows. */
const hasFleetsOf = (held: Game, imported: Game): boolean =>
  held.setup.layouts.every(
    (fleet, side) => fleet === 'sealed' || isDeepStrictEqual(fleet, imported.setup.layouts[side]),
  );

function friendKeyOf({ setup }: Game): string | undefined {
  const seat = setup.players[FRIEND];
  return seat.kind === 'remote' ? seat.key : undefined;
}

/** False for a friend's own record of a game between two computers, which has the same id. */
export const isSameSide = (held: Game, imported: Game): boolean =>
  friendKeyOf(held) === friendKeyOf(imported);

/**
 * Compares shots and weapons, not moves, since a sealed copy's moves hold answers, and its last may be
 * unanswered.
 */
function isRemoteCompletedBy(held: Game, imported: Game): boolean {
  const agrees =
    isSameSide(held, imported) &&
    hasFleetsOf(held, imported) &&
    beginsWith(imported.shots, held.shots) &&
    beginsWith(imported.weaponsUsed, held.weaponsUsed);
  if (!agrees || !held.outcome) return agrees;
  if (isVerificationDone(held.setup) || !isVerificationDone(imported.setup)) return false;
  // What crossed a resignation can add a move, and that or the friend's own can turn the result.
  if (held.outcome.resigned) return imported.moves.length <= held.moves.length + 1;
  return (
    isDeepStrictEqual(held.outcome, imported.outcome) && imported.moves.length <= held.moves.length
  );
}

/** A backup's copy may stop halfway, or before a friend's fleet was checked, where an export has the whole. */
export const isCompletedBy = (held: Game, imported: Game): boolean =>
  modeOf(held.setup) === 'remote'
    ? isRemoteCompletedBy(held, imported)
    : (!held.outcome || (held.hunt?.open === true && imported.moves.length > held.moves.length)) &&
      hasFleetsOf(held, imported) &&
      beginsWith(imported.moves, held.moves);
