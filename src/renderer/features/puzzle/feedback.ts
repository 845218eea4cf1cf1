// What is said and heard as the marks change. It knows only what anyone can see on the grid.
import { cellLabel } from '../../../core/puzzles/labels';
import type { Puzzle } from '../../../core/puzzles/puzzle';
import {
  readMarks,
  type BrokenRule,
  type LineReading,
  type Reading,
} from '../../../core/puzzles/reading';
import type { Cell } from '../../../core/rules/grid';
import { list, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import type { Sound } from '../../app/sound';
import type { MarksChange } from './puzzle-session.svelte';
import { lineText, pieceName } from './puzzle-text';

/** More cells or lines than this are too many to listen to. */
const MOST_NAMED = 4;

const shipsText = (lengths: readonly number[]): string =>
  list(
    [...Map.groupBy(lengths, (length) => length)].map(([length, ships]) =>
      translate('puzzle.ships-of', { length, count: ships.length }),
    ),
  );

export const fleetText = ({ left }: Pick<Reading, 'left'>): string =>
  left.length > 0
    ? translate('puzzle.fleet-left', { ships: shipsText(left) })
    : translate('puzzle.fleet-marked');

const ruleText = (puzzle: Puzzle, rule: BrokenRule['rule'], cell: Cell): string =>
  translate(`puzzle.broken.${rule}`, { cell: cellLabel(puzzle, cell) });

const isFaulty = ({ state }: LineReading): boolean => state === 'exceeded' || state === 'short';

/** A sentence for each broken rule, and then for each number that can no longer be met. */
export const faultsOf = (puzzle: Puzzle, { broken, lines }: Reading): string[] => [
  ...broken.map(({ rule, cells }) => ruleText(puzzle, rule, Math.min(...cells))),
  ...lines.filter(isFaulty).map(lineText),
];

function changeText(puzzle: Puzzle, changed: readonly Cell[], { after }: MarksChange): string {
  const [mark = null, ...others] = new Set(changed.map((cell) => after[cell]));
  if (changed.length > MOST_NAMED || others.length > 0)
    return translate('puzzle.changed', { count: changed.length });
  const cells = list(changed.map((cell) => cellLabel(puzzle, cell)));
  return translate('puzzle.marked', { cells, piece: pieceName(mark) });
}

function soundOf({ move }: MarksChange, changed: number): Sound | null {
  if (move?.kind !== 'mark') return 'lift';
  if (move.joins) return null;
  if (move.ship.length > 0) return 'place';
  return move.water.length > 0 && changed > 2 ? 'splash' : 'lift';
}

/** A broken rule makes no sound, since cycling a cell often breaks one on the way. */
export function feedbackOf(
  puzzle: Puzzle,
  change: MarksChange,
): { text: string; sound: Sound | null } {
  const before = readMarks(puzzle, change.before);
  const after = readMarks(puzzle, change.after);
  const changed = [...change.after.keys()].filter((at) => change.after[at] !== change.before[at]);
  const known = new Set(before.finished.map(String));
  const finished = after.finished.filter((ship) => !known.has(String(ship)));
  const found = finished.length > 0 && after.left.length < before.left.length;
  const broken = after.broken.flatMap(({ rule, cells }) => {
    const earlier = before.broken.find((it) => it.rule === rule)?.cells ?? [];
    const cell = cells.find((it) => !earlier.includes(it));
    return cell === undefined ? [] : ruleText(puzzle, rule, cell);
  });
  const lines = after.lines
    .filter(({ state }, index) => state !== 'open' && state !== before.lines[index]?.state)
    .sort((a, b) => Number(isFaulty(b)) - Number(isFaulty(a)));
  return {
    text: sentences(
      changeText(puzzle, changed, change),
      ...broken,
      found && translate('puzzle.finished', { ships: shipsText(finished.map((it) => it.length)) }),
      ...lines.slice(0, MOST_NAMED).map(lineText),
    ),
    sound: found ? 'right' : soundOf(change, changed.length),
  };
}
