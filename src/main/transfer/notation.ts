// How an export spells fleets, moves and answers. Files outlive releases: never change what is accepted here.
import type { Move } from '../../core/game/game';
import { ok, refuse, type Result } from '../../core/result';
import { cellName, parseCell } from '../../core/rules/coordinates';
import type { Cell, Direction, Placement } from '../../core/rules/grid';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { shipNamedBy, type Scan, type Shot } from '../../core/rules/shots';
import {
  areaOf,
  usesWeapon,
  WEAPON_NAMES,
  WEAPONS,
  type WeaponUse,
} from '../../core/rules/weapons';
import { excerpt, parseEach } from './parsing';

const words = (text: string): string[] => text.match(/\S+/g) ?? [];

const DIRECTION_LETTERS = { across: 'h', down: 'v' } as const;
const directionOf = (letter: string): Direction => (letter === 'h' ? 'across' : 'down');

const formatPlace = (rules: Rules, { cell, direction }: Placement | WeaponUse): string =>
  cellName(rules, cell) + (direction ? DIRECTION_LETTERS[direction] : '');

/** Even a one-cell ship keeps its direction, which is part of a known fleet's fingerprint. */
export const formatFleet = (rules: Rules, layout: Layout): string =>
  layout.map((placement) => formatPlace(rules, placement)).join(' ');

function parseShip(rules: Rules, word: string): Result<Placement> {
  const [, name, way] = /^([A-Z]\d\d?)([hv])$/.exec(word) ?? [];
  if (!name || !way) return refuse('record-misspelt-ship', { word: excerpt(word) });
  const cell = parseCell(rules, name);
  return cell.ok ? ok({ cell: cell.value, direction: directionOf(way) }) : cell;
}

export const parseFleet = (rules: Rules, text: string): Result<Layout> =>
  parseEach('in-ship', words(text), (word) => parseShip(rules, word));

function formatAction(rules: Rules, move: Move): string {
  if (move.kind !== 'fire') return move.kind;
  return usesWeapon(move)
    ? `${move.weapon}@${formatPlace(rules, move)}`
    : move.cells.map((cell) => cellName(rules, cell)).join();
}

export const formatMove = (rules: Rules, move: Move): string =>
  `${move.by + 1}:${formatAction(rules, move)}`;

function parseWeaponMove(rules: Rules, word: string): Result<Move> {
  const [, side, label, name, way] = /^([12]):(\w+)@([A-Z]\d\d?)([hv])?$/.exec(word) ?? [];
  const weapon = WEAPON_NAMES.find((it) => it === label);
  if (!weapon || !name || WEAPONS[weapon].rotates !== (way !== undefined))
    return refuse('record-misspelt-weapon', { word: excerpt(word) });
  const cell = parseCell(rules, name);
  if (!cell.ok) return cell;
  const use = { weapon, cell: cell.value, ...(way && { direction: directionOf(way) }) };
  if (areaOf(rules.size, use).length === 0) return refuse('record-torpedo-not-at-edge');
  return ok({ kind: 'fire', by: side === '1' ? 0 : 1, ...use });
}

function parseMove(rules: Rules, word: string): Result<Move> {
  if (word.includes('@')) return parseWeaponMove(rules, word);
  const [, side, action] =
    /^([12]):(hint|resign|hunt|[A-Z]\d\d?(?:,[A-Z]\d\d?)*)$/.exec(word) ?? [];
  if (!action) return refuse('record-misspelt-move', { word: excerpt(word) });
  const by = side === '1' ? 0 : 1;
  if (action === 'hint' || action === 'resign' || action === 'hunt')
    return ok({ kind: action, by });
  const cells = parseEach('in-shot', action.split(','), (name) => parseCell(rules, name));
  return cells.ok ? ok({ kind: 'fire', by, cells: cells.value }) : cells;
}

export const parseMoves = (rules: Rules, text: string): Result<Move[]> =>
  parseEach('in-move', words(text), (word) => parseMove(rules, word));

/** A scan is written at the cell that the sonar was aimed at. */
export type WrittenAnswer = Shot | { readonly cell: Cell; readonly answer: Scan['answer'] };

export const isWrittenShot = (written: WrittenAnswer): written is Shot =>
  written.answer !== 'clear' && written.answer !== 'contact';

/** A ship goes by its number in the fleet, the first of any namesakes, since a name may hold anything. */
export function formatAnswer(rules: Rules, written: WrittenAnswer): string {
  const ship = isWrittenShot(written) ? shipNamedBy(written) : undefined;
  const number = rules.fleet.findIndex(({ name }) => name === ship) + 1;
  return `${cellName(rules, written.cell)}:${written.answer}${number ? `:${number}` : ''}`;
}

export function parseAnswer(rules: Rules, word: string): Result<WrittenAnswer> {
  const misspelt = refuse('record-misspelt-answer', { word: excerpt(word) });
  const [, name, answer, number] =
    /^([A-Z]\d\d?):(miss|hit|sunk|clear|contact)(?::(\d\d?))?$/.exec(word) ?? [];
  if (!name) return misspelt;
  const parsed = parseCell(rules, name);
  if (!parsed.ok) return parsed;
  const cell = parsed.value;
  const bare = (['miss', 'hit', 'clear', 'contact'] as const).find((it) => it === answer);
  if (!number) return bare ? ok({ cell, answer: bare }) : misspelt;
  if (answer !== 'hit' && answer !== 'sunk') return misspelt;
  const ship = rules.fleet[Number(number) - 1]?.name;
  return ship ? ok({ cell, answer, ship }) : refuse('record-no-ship', { number: Number(number) });
}

export const parseAnswers = (rules: Rules, text: string): Result<WrittenAnswer[]> =>
  parseEach('in-answer', words(text), (word) => parseAnswer(rules, word));
