// A battle's events as codes with values, for the log, the latest result and screen readers.
import type { BattleRecord, UsedWeapon } from '../../../../core/game/arsenal';
import { MODES, atOneKeyboard } from '../../../../core/game/mode';
import { otherSide, type FiredShot, type Outcome, type Side } from '../../../../core/game/sides';
import type { PublicView, View } from '../../../../core/game/view';
import { cellName } from '../../../../core/rules/coordinates';
import type { Rules } from '../../../../core/rules/rules';
import { isHit, type Scan, type Shot } from '../../../../core/rules/shots';
import { WEAPONS, type WeaponName, type WeaponUse } from '../../../../core/rules/weapons';
import { playerName } from '../../../app/display-names';
import { toldMoves, weaponLostTo, type ToldMove } from './moves';

/** How a message refers to a side. On a shared screen both players are named. */
export interface Subject {
  readonly who: 'you' | 'enemy' | 'named';
  readonly name: string;
  readonly other: string;
}

interface Totals {
  readonly hits: number;
  readonly shots: number;
  readonly sunk: number;
}

/** A weapon in one line: where it is aimed, and then what it found. */
type WeaponEntry = { readonly weapon: WeaponName; readonly cell: string } & (
  | { readonly code: 'weapon-aim' | 'torpedo-aim' }
  | ({ readonly code: 'pattern' } & Totals)
  | { readonly code: 'torpedo'; readonly end: string; readonly answer: Shot['answer'] }
  | { readonly code: 'sonar'; readonly answer: Scan['answer'] }
);

/** Its subject is the side that sank the weapon's ship. */
export type LossEntry = Subject & { readonly code: 'weapon-lost'; readonly weapon: WeaponName };

/** A cell is given by its label, and a ship by its stored name. A shot's entries have its `move`. */
export type LogEntry = Subject & { readonly move?: number } & (
    | { readonly code: 'aim' | 'miss' | 'hit'; readonly cell: string }
    | { readonly code: 'ship-hit'; readonly cell: string; readonly ship: string }
    | { readonly code: 'sunk'; readonly ship: string }
    | LossEntry
    | ({ readonly code: 'salvo' } & Totals)
    | WeaponEntry
    | { readonly code: 'toss' | 'won' | 'resigned' | 'out-of-turns' }
  );

/** An entry that is being typed out. */
export interface Ticker {
  readonly entry: LogEntry;
  /** The entry that it replaces. If this one starts with the same text, that part is not typed again. */
  readonly previous?: LogEntry;
  /** From 0 to 1. */
  readonly typed: number;
  /** The weapons that the move has sent to the bottom. */
  readonly lost?: readonly WeaponName[];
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

export function shotEntries(view: PublicView, shooter: Subject, shot: FiredShot): LogEntry[] {
  const subject = { ...shooter, move: shot.move };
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

export function lossEntries(view: PublicView, shooter: Subject, shot: FiredShot): LossEntry[] {
  const weapon = weaponLostTo(view, shot);
  return weapon ? [{ ...shooter, code: 'weapon-lost', weapon }] : [];
}

const totalsOf = (shots: readonly Shot[]): Totals => ({
  shots: shots.length,
  hits: shots.filter(isHit).length,
  sunk: shots.filter(({ answer }) => answer === 'sunk').length,
});

export const weaponAim = (rules: Rules, { weapon, cell }: WeaponUse): WeaponEntry => ({
  code: WEAPONS[weapon].kind === 'torpedo' ? 'torpedo-aim' : 'weapon-aim',
  weapon,
  cell: cellName(rules, cell),
});

/** It is summed up only once `shots` holds every cell that it struck. */
function weaponEntry(view: PublicView, used: UsedWeapon, shots: readonly Shot[]): WeaponEntry {
  const aim = weaponAim(view.rules, used);
  if (used.scan) return { ...aim, code: 'sonar', answer: used.scan.answer };
  const last = view.shots.findLast(({ move }) => move === used.move);
  if (!last || last.cell !== shots.at(-1)?.cell) return aim;
  return aim.code === 'torpedo-aim'
    ? { ...aim, code: 'torpedo', end: cellName(view.rules, last.cell), answer: last.answer }
    : { ...aim, code: 'pattern', ...totalsOf(shots) };
}

/** All that the log says of a move. A weapon's own line comes first. */
export const moveEntries = (
  view: PublicView,
  shooter: Subject,
  { used, shots }: ToldMove,
): LogEntry[] => [
  ...(used ? [{ ...shooter, move: used.move, ...weaponEntry(view, used, shots) }] : []),
  ...shots.flatMap((shot) => [
    ...shotEntries(view, shooter, shot),
    ...lossEntries(view, shooter, shot).map((entry) => ({ ...entry, move: shot.move })),
  ]),
];

export const tossEntries = (view: View): LogEntry[] =>
  view.tossed ? [{ ...jointSubjectOf(view, view.first), code: 'toss' }] : [];

/** `byNames` is for a reader who played neither side. */
export function endEntry(
  view: View,
  { winner, resigned, ending }: Outcome,
  byNames = false,
): LogEntry {
  const subject = byNames ? byName : jointSubjectOf;
  if (ending === 'out-of-turns' || ending === 'survived')
    return { ...subject(view, otherSide(winner)), code: 'out-of-turns' };
  return resigned
    ? { ...subject(view, otherSide(winner)), code: 'resigned' }
    : { ...subject(view, winner), code: 'won' };
}

/** The log of as much as has been shown. A hunt that is over follows the ending. */
export function battleLog(view: View, shown: BattleRecord, outcome: Outcome | null): LogEntry[] {
  const entriesOf = (record: BattleRecord): LogEntry[] =>
    toldMoves(record).flatMap((move) => moveEntries(view, subjectOf(view, move.by), move));
  return [
    ...tossEntries(view),
    ...entriesOf(shown),
    ...(outcome && !view.remote?.dispute ? [endEntry(view, outcome)] : []),
    ...(outcome && view.hunt ? entriesOf({ weaponsUsed: [], ...view.hunt }) : []),
  ];
}

/** A move in one line. A salvo is summed up, since its last shot alone says little. */
export function moveSummary(view: View, { by, used, shots }: ToldMove): LogEntry | undefined {
  const shooter = subjectOf(view, by);
  if (used) return { ...shooter, ...weaponEntry(view, used, shots) };
  if (shots.length > 1) return { ...shooter, code: 'salvo', ...totalsOf(shots) };
  return shots.flatMap((shot) => shotEntries(view, shooter, shot)).at(-1);
}

/** The weapon whose use an entry tells of. */
export const weaponUsedIn = (entry: LogEntry): WeaponName | undefined =>
  'weapon' in entry && entry.code !== 'weapon-lost' ? entry.weapon : undefined;

function succeeded(entry: LogEntry): boolean {
  if ('hits' in entry) return entry.hits > 0;
  if ('answer' in entry) return entry.answer !== 'miss' && entry.answer !== 'clear';
  return ['hit', 'ship-hit', 'sunk', 'weapon-lost'].includes(entry.code);
}

/** Whether an entry is good or bad news for the one who reads it. */
export function toneOf(entry: LogEntry): 'good' | 'bad' | 'plain' {
  if (!succeeded(entry)) return 'plain';
  return entry.who === 'enemy' ? 'bad' : 'good';
}
