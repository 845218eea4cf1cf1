// How an export spells fleets, moves and answers. Files outlive releases: never change what is accepted here.
import type { Move } from '../../core/game/game';
import { ok, refuse, type Result } from '../../core/result';
import { cellName, parseCell } from '../../core/rules/coordinates';
import type { Placement } from '../../core/rules/grid';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { shipNamedBy, type Shot } from '../../core/rules/shots';
import { excerpt, parseEach } from './parsing';

const words = (text: string): string[] => text.match(/\S+/g) ?? [];

/** Even a one-cell ship keeps its direction, which is part of a known fleet's fingerprint. */
export const formatFleet = (rules: Rules, layout: Layout): string =>
  layout
    .map(({ cell, direction }) => cellName(rules, cell) + (direction === 'across' ? 'h' : 'v'))
    .join(' ');

function parseShip(rules: Rules, word: string): Result<Placement> {
  const [, name, way] = /^([A-Z]\d\d?)([hv])$/.exec(word) ?? [];
  if (!name) return refuse('record-misspelt-ship', { word: excerpt(word) });
  const cell = parseCell(rules, name);
  return cell.ok ? ok({ cell: cell.value, direction: way === 'h' ? 'across' : 'down' }) : cell;
}

export const parseFleet = (rules: Rules, text: string): Result<Layout> =>
  parseEach('in-ship', words(text), (word) => parseShip(rules, word));

export function formatMove(rules: Rules, move: Move): string {
  const action =
    move.kind === 'fire' ? move.cells.map((cell) => cellName(rules, cell)) : [move.kind];
  return `${move.by + 1}:${action.join()}`;
}

function parseMove(rules: Rules, word: string): Result<Move> {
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

/** A ship goes by its number in the fleet, the first of any namesakes, since a name may hold anything. */
export function formatAnswer(rules: Rules, shot: Shot): string {
  const ship = shipNamedBy(shot);
  const number = rules.fleet.findIndex(({ name }) => name === ship) + 1;
  return `${cellName(rules, shot.cell)}:${shot.answer}${number ? `:${number}` : ''}`;
}

export function parseAnswer(rules: Rules, word: string): Result<Shot> {
  const misspelt = refuse('record-misspelt-answer', { word: excerpt(word) });
  const [, name, answer, number] = /^([A-Z]\d\d?):(miss|hit|sunk)(?::(\d\d?))?$/.exec(word) ?? [];
  if (!name) return misspelt;
  const parsed = parseCell(rules, name);
  if (!parsed.ok) return parsed;
  const cell = parsed.value;
  if (!number) return answer === 'miss' || answer === 'hit' ? ok({ cell, answer }) : misspelt;
  if (answer !== 'hit' && answer !== 'sunk') return misspelt;
  const ship = rules.fleet[Number(number) - 1]?.name;
  return ship ? ok({ cell, answer, ship }) : refuse('record-no-ship', { number: Number(number) });
}

export const parseAnswers = (rules: Rules, text: string): Result<Shot[]> =>
  parseEach('in-answer', words(text), (word) => parseAnswer(rules, word));
