// What the log and the ticker tell of a battle, as codes with values.
import {
  firedBy,
  otherSide,
  type FiredShot,
  type Outcome,
  type Seat,
  type Side,
} from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import { cellName } from '../../../core/rules/coordinates';
import { isHit } from '../../../core/rules/shots';

interface SalvoScore {
  readonly own: boolean;
  readonly hits: number;
  readonly shots: number;
}

/** `own` is set for the viewer's shots. A cell is given by its label, and a ship by its stored name. */
export type LogEntry =
  | { readonly code: 'aim' | 'miss' | 'hit'; readonly own: boolean; readonly cell: string }
  | {
      readonly code: 'ship-hit';
      readonly own: boolean;
      readonly cell: string;
      readonly ship: string;
    }
  | { readonly code: 'sunk'; readonly own: boolean; readonly ship: string }
  | { readonly code: 'salvos'; readonly scores: readonly SalvoScore[] }
  | { readonly code: 'end'; readonly winner: Seat; readonly resigned: Seat | 'you' | null };

/** An entry that is being typed out. */
export interface Ticker {
  readonly entry: LogEntry;
  /** The entry that it replaces, whose words need no typing if they begin this one's. */
  readonly previous?: LogEntry;
  /** From 0 to 1. */
  readonly typed: number;
}

export function shotEntries({ rules, side }: View, shot: FiredShot): LogEntry[] {
  const own = shot.by === side;
  const cell = cellName(rules, shot.cell);
  if (shot.answer === 'sunk')
    return [
      { code: 'hit', own, cell },
      { code: 'sunk', own, ship: shot.ship },
    ];
  if (shot.answer === 'hit' && shot.ship) return [{ code: 'ship-hit', own, cell, ship: shot.ship }];
  return [{ code: shot.answer, own, cell }];
}

/** `you` is the side that is spoken to, if only one is. */
export function endEntry(
  { players }: View,
  { winner, resigned }: Outcome,
  you: Side | null,
): LogEntry {
  const loser = otherSide(winner);
  const resigner = loser === you ? 'you' : players[loser];
  return { code: 'end', winner: players[winner], resigned: resigned ? resigner : null };
}

/** How each side's latest salvo went, since the last shot alone says little. */
export function salvosEntry({ side }: View, shots: readonly FiredShot[]): LogEntry {
  const scores = [side, otherSide(side)].map((by) => {
    const fired = firedBy(shots, by);
    const salvo = fired.filter(({ move }) => move === fired.at(-1)?.move);
    return { own: by === side, hits: salvo.filter(isHit).length, shots: salvo.length };
  });
  return { code: 'salvos', scores: scores.filter((score) => score.shots > 0) };
}
