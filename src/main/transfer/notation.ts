// How an export spells fleets and moves. Files outlive releases: never change what is accepted here.
import type { Move } from '../../core/game/game';
import { ok, refuse, type Result } from '../../core/result';
import { cellName, parseCell } from '../../core/rules/coordinates';
import type { Placement } from '../../core/rules/grid';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { readEach } from './parsing';

const words = (text: string): string[] => text.match(/\S+/g) ?? [];

const misspelt = (word: string, example: string): Result<never> =>
  refuse('bad-file', `“${word.slice(0, 30)}” should be written like ${example}.`);

/** Even a one-cell ship keeps its direction, which is part of a known fleet's fingerprint. */
export const writeFleet = (rules: Rules, layout: Layout): string =>
  layout
    .map(({ cell, direction }) => cellName(rules, cell) + (direction === 'across' ? 'h' : 'v'))
    .join(' ');

function readShip(rules: Rules, word: string): Result<Placement> {
  const [, name, way] = /^([A-Z]\d\d?)([hv])$/.exec(word) ?? [];
  if (!name) return misspelt(word, 'B2h or B2v');
  const cell = parseCell(rules, name);
  return cell.ok ? ok({ cell: cell.value, direction: way === 'h' ? 'across' : 'down' }) : cell;
}

export const readFleet = (rules: Rules, text: string): Result<Layout> =>
  readEach('Ship', words(text), (word) => readShip(rules, word));

export function writeMove(rules: Rules, move: Move): string {
  const action =
    move.kind === 'fire' ? move.cells.map((cell) => cellName(rules, cell)) : [move.kind];
  return `${move.by + 1}:${action.join()}`;
}

function readMove(rules: Rules, word: string): Result<Move> {
  const [, side, action] = /^([12]):(hint|resign|[A-Z]\d\d?(?:,[A-Z]\d\d?)*)$/.exec(word) ?? [];
  if (!action) return misspelt(word, '1:B3, 2:hint or 1:resign');
  const by = side === '1' ? 0 : 1;
  if (action === 'hint' || action === 'resign') return ok({ kind: action, by });
  const cells = readEach('Shot', action.split(','), (name) => parseCell(rules, name));
  return cells.ok ? ok({ kind: 'fire', by, cells: cells.value }) : cells;
}

export const readMoves = (rules: Rules, text: string): Result<Move[]> =>
  readEach('Move', words(text), (word) => readMove(rules, word));
