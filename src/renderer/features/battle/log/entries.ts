// A battle's events as codes with values, for the log, the latest result and screen readers.
import { MODES, atOneKeyboard } from '../../../../core/game/mode';
import { otherSide, type FiredShot, type Outcome, type Side } from '../../../../core/game/sides';
import type { PublicView, View } from '../../../../core/game/view';
import { cellName } from '../../../../core/rules/coordinates';
import { isHit } from '../../../../core/rules/shots';
import { playerName } from '../../../app/display-names';

/** How a message refers to a side. On a shared screen both players are named. */
export interface Subject {
  readonly who: 'you' | 'enemy' | 'named';
  readonly name: string;
  readonly other: string;
}

/** A cell is given by its label, and a ship by its stored name. A shot's entries have its `move`. */
export type LogEntry = Subject & { readonly move?: number } & (
    | { readonly code: 'aim' | 'miss' | 'hit'; readonly cell: string }
    | { readonly code: 'ship-hit'; readonly cell: string; readonly ship: string }
    | { readonly code: 'sunk'; readonly ship: string }
    | {
        readonly code: 'salvo';
        readonly hits: number;
        readonly shots: number;
        readonly sunk: number;
      }
    | { readonly code: 'toss' | 'won' | 'resigned' }
  );

/** An entry that is being typed out. */
export interface Ticker {
  readonly entry: LogEntry;
  /** The entry that it replaces. If this one starts with the same text, that part is not typed again. */
  readonly previous?: LogEntry;
  /** From 0 to 1. */
  readonly typed: number;
}

export const byName = ({ players }: PublicView, side: Side): Subject => ({
  who: 'named',
  name: playerName(players[side]),
  other: playerName(players[otherSide(side)]),
});

export const subjectOf = (view: View, side: Side): Subject => ({
  ...byName(view, side),
  who: MODES[view.mode].sharedScreen ? 'named' : side === view.side ? 'you' : 'enemy',
});

/** For the start and end of a game, which two people at one keyboard read together. */
export const jointSubjectOf = (view: View, side: Side): Subject =>
  atOneKeyboard(view) ? byName(view, side) : subjectOf(view, side);

export function shotEntries(view: View, shot: FiredShot): LogEntry[] {
  const subject = { ...subjectOf(view, shot.by), move: shot.move };
  const cell = cellName(view.rules, shot.cell);
  if (shot.answer === 'sunk')
    return [
      { ...subject, code: 'hit', cell },
      { ...subject, code: 'sunk', ship: shot.ship },
    ];
  if (shot.answer === 'hit' && shot.ship)
    return [{ ...subject, code: 'ship-hit', cell, ship: shot.ship }];
  return [{ ...subject, code: shot.answer, cell }];
}

export const tossEntries = (view: View): LogEntry[] =>
  view.tossed ? [{ ...jointSubjectOf(view, view.first), code: 'toss' }] : [];

/** `byNames` is for a reader who played neither side. */
export function endEntry(view: View, { winner, resigned }: Outcome, byNames = false): LogEntry {
  const subject = byNames ? byName : jointSubjectOf;
  return resigned
    ? { ...subject(view, otherSide(winner)), code: 'resigned' }
    : { ...subject(view, winner), code: 'won' };
}

/** A move in one line. A salvo is summed up, since its last shot alone says little. */
export function moveEntry(view: View, move: readonly FiredShot[]): LogEntry | undefined {
  const last = move.at(-1);
  if (!last || move.length === 1) return last && shotEntries(view, last).at(-1);
  return {
    ...subjectOf(view, last.by),
    code: 'salvo',
    shots: move.length,
    hits: move.filter(isHit).length,
    sunk: move.filter(({ answer }) => answer === 'sunk').length,
  };
}

/** Whether an entry is good or bad news for the one who reads it. */
export function toneOf(entry: LogEntry): 'good' | 'bad' | 'plain' {
  const struck =
    entry.code === 'salvo' ? entry.hits > 0 : ['hit', 'ship-hit', 'sunk'].includes(entry.code);
  if (!struck) return 'plain';
  return entry.who === 'enemy' ? 'bad' : 'good';
}
