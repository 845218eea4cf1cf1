// The sentence for each technique and each contradiction.
import { cellLabel, lineLabel } from '../../../core/puzzles/labels';
import type { Axis, Line, Place, Puzzle } from '../../../core/puzzles/puzzle';
import type {
  Contradiction,
  Decided,
  Deduction,
  Step,
  Supposition,
} from '../../../core/puzzles/steps';
import type { Cell } from '../../../core/rules/grid';
import { list, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';

export const lineValues = (line: Line): { axis: Axis; line: string } => ({
  axis: line.axis,
  line: lineLabel(line),
});

export const cellsText = (
  puzzle: Puzzle,
  cells: readonly Cell[],
  type: Intl.ListFormatType = 'conjunction',
): string =>
  list(
    cells.map((cell) => cellLabel(puzzle, cell)),
    { type },
  );

/** Such as B2–B4. */
export const placeText = (puzzle: Puzzle, place: Place): string =>
  place
    .filter((_, index) => index === 0 || index === place.length - 1)
    .map((cell) => cellLabel(puzzle, cell))
    .join('–');

export const placesText = (
  puzzle: Puzzle,
  places: readonly Place[],
  type: Intl.ListFormatType = 'disjunction',
): string =>
  list(
    places.map((place) => placeText(puzzle, place)),
    { type },
  );

export const decidedText = (puzzle: Puzzle, { ship, water }: Decided): string =>
  sentences(
    ship.length > 0 && translate('puzzle-hint.ship-at', { cells: cellsText(puzzle, ship) }),
    water.length > 0 && translate('puzzle-hint.water-at', { cells: cellsText(puzzle, water) }),
  );

const withShared = (places: string, { ship, water }: Decided): string =>
  sentences(
    places,
    ship.length > 0 && translate('puzzle-hint.shared-ship'),
    water.length > 0 && translate('puzzle-hint.shared-water'),
  );

export function deductionText(puzzle: Puzzle, step: Step<Deduction>): string {
  const cell = 'cell' in step ? cellLabel(puzzle, step.cell) : '';
  const places = 'places' in step ? placesText(puzzle, step.places) : '';
  switch (step.technique) {
    case 'line-complete':
      return step.number === 0
        ? translate('puzzle-hint.line-empty', lineValues(step.line))
        : translate('puzzle-hint.line-complete', { ...lineValues(step.line), number: step.number });
    case 'line-needs-all':
      return translate('puzzle-hint.line-needs-all', { ...lineValues(step.line), need: step.need });
    case 'water-round-piece':
      return translate(`puzzle-hint.round-${step.piece === 'boat' ? 'boat' : 'end'}`, { cell });
    case 'corners':
      return translate('puzzle-hint.corners', {
        cells: cellsText(puzzle, step.run, 'disjunction'),
      });
    case 'end-goes-on':
      return translate('puzzle-hint.end-goes-on', { cell, piece: step.piece });
    case 'middle-goes-on':
      return translate('puzzle-hint.middle-goes-on', { cell, direction: step.direction });
    case 'run-cannot-grow':
    case 'run-must-grow':
      return translate(`puzzle-hint.${step.technique}`, {
        length: step.run.length,
        place: placeText(puzzle, step.run),
      });
    case 'only-places':
      return translate('puzzle-hint.only-places', {
        count: step.places.length,
        length: step.length,
        places: placesText(puzzle, step.places, 'conjunction'),
      });
    case 'only-ship-through':
      return translate('puzzle-hint.only-ship-through', {
        cell,
        place: placeText(puzzle, step.place),
      });
    case 'no-ship-fits':
      return translate('puzzle-hint.no-ship-fits', {
        cells: cellsText(puzzle, step.cells, 'disjunction'),
      });
    case 'shared-by-places':
      return withShared(
        translate('puzzle-hint.places-of-length', { length: step.length, places }),
        step,
      );
    case 'shared-through-cell':
      return withShared(translate('puzzle-hint.places-through', { cell, places }), step);
    case 'shared-in-line': {
      const { count, length } = step;
      const values = { ...lineValues(step.line), count, others: count - 1, length, places };
      return withShared(translate('puzzle-hint.places-in-line', values), step);
    }
    case 'cell-starves-line':
    case 'ship-starves-line':
      return sentences(
        translate('puzzle-hint.line-needs', {
          ...lineValues(step.line),
          need: step.need,
          open: step.open,
        }),
        step.technique === 'cell-starves-line'
          ? translate('puzzle-hint.cell-starves')
          : translate('puzzle-hint.ship-starves', {
              length: step.length,
              places: placesText(puzzle, step.ruledOut),
            }),
      );
    case 'fleet-total':
      return translate(`puzzle-hint.total-${step.need === 0 ? 'met' : 'needs-all'}`, {
        axis: step.axis,
      });
  }
}

export function contradictionText(puzzle: Puzzle, end: Contradiction): string {
  switch (end.contradiction) {
    case 'line-exceeded':
    case 'line-short':
      return translate(`puzzle-hint.${end.contradiction}`, {
        ...lineValues(end.line),
        number: end.number,
      });
    case 'touching':
      return translate('puzzle-hint.touching', { cells: cellsText(puzzle, end.cells) });
    case 'piece-broken':
    case 'no-ship-through':
      return translate(`puzzle-hint.${end.contradiction}`, { cell: cellLabel(puzzle, end.cell) });
    case 'surplus-ship':
      return translate('puzzle-hint.surplus-ship', {
        place: placeText(puzzle, end.run),
        length: end.run.length,
      });
    case 'no-room':
      return translate('puzzle-hint.no-room', { count: end.count, length: end.length });
    case 'fleet-total':
      return translate('puzzle-hint.total-broken', { axis: end.axis });
  }
}

/** What is supposed, and what is concluded when that fails. */
export function suppositionText(puzzle: Puzzle, step: Supposition): [string, string] {
  if (step.technique === 'suppose-ship') {
    const values = { place: placeText(puzzle, step.place) };
    return [
      translate('puzzle-hint.suppose-ship', values),
      translate('puzzle-hint.so-not-ship', values),
    ];
  }
  const values = { cell: cellLabel(puzzle, step.cell), mark: step.mark };
  return [
    translate('puzzle-hint.suppose-cell', values),
    translate('puzzle-hint.so-not-cell', values),
  ];
}
