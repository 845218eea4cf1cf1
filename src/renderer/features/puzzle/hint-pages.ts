// A hint as the pages that its three presses show: where to look, why, and the cells.
import type { Marking, Marks } from '../../../core/puzzles/marks';
import {
  cellsOfLine,
  widthOf,
  type Line,
  type Place,
  type Puzzle,
} from '../../../core/puzzles/puzzle';
import type {
  Decided,
  Deduction,
  PuzzleHint,
  Refutation,
  Step,
  Supposition,
} from '../../../core/puzzles/steps';
import { rowOf, type Cell } from '../../../core/rules/grid';
import { sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import {
  cellsText,
  contradictionText,
  decidedText,
  deductionText,
  lineValues,
  placesText,
  placeText,
  suppositionText,
} from './hint-text';

export interface HintPage {
  readonly text: string;
  /** What is being supposed, on the pages that follow from it. */
  readonly premise: string | null;
  readonly look: readonly Cell[];
  readonly line: Line | null;
  /** Where a ship could lie, and where it could not. */
  readonly places: readonly Place[];
  readonly ruledOut: readonly Place[];
  /** All that follows so far from a supposition. */
  readonly ghosts: Decided;
  /** The ghosts, or the marks, that are new on this page. */
  readonly fresh: Decided;
  /** Wrong marks, or where a supposition fails. */
  readonly wrong: readonly Cell[];
}

export interface HintPages {
  readonly where: HintPage;
  readonly why: readonly HintPage[];
  readonly cells: HintPage;
  readonly move: Marking;
}

const NOTHING: Decided = { ship: [], water: [] };

const page = (text: string, drawn: Partial<HintPage> = {}): HintPage => ({
  text,
  premise: null,
  look: [],
  line: null,
  places: [],
  ruledOut: [],
  ghosts: NOTHING,
  fresh: NOTHING,
  wrong: [],
  ...drawn,
});

const linePage = (puzzle: Puzzle, line: Line): HintPage =>
  page(translate('puzzle-hint.look-line', lineValues(line)), {
    line,
    look: cellsOfLine(puzzle, line),
  });

/** The row of the first of the cells. */
const rowPage = (puzzle: Puzzle, [cell = 0]: readonly Cell[]): HintPage =>
  linePage(puzzle, { axis: 'row', index: rowOf(widthOf(puzzle), cell) });

function wherePage(puzzle: Puzzle, step: Step): HintPage {
  if ('line' in step) return linePage(puzzle, step.line);
  // Its own cells would be the answer.
  if ('cells' in step) return rowPage(puzzle, step.cells);
  const drawn = { look: step.basis };
  if ('axis' in step)
    return page(translate('puzzle-hint.look-unnumbered', { axis: step.axis }), drawn);
  if ('length' in step) return page(translate('puzzle-hint.look-length', { length: step.length }));
  return page(translate('puzzle-hint.look-cell', { cell: placeText(puzzle, step.basis) }), drawn);
}

type Reason = Step<Deduction> | Refutation['end'];

/** Whether the reason would be untrue if a ship could still lie in the place. */
function restsOn(reason: Reason, place: Place): boolean {
  switch ('technique' in reason ? reason.technique : reason.contradiction) {
    case 'no-ship-fits':
    case 'only-ship-through':
    case 'shared-through-cell':
    case 'no-ship-through':
      return ('cell' in reason ? [reason.cell] : reason.basis).some((it) => place.includes(it));
    default:
      return 'places' in reason && 'length' in reason && reason.length === place.length;
  }
}

/** It draws again the places, of those ruled out `earlier`, that the reader has to remember. */
function reasonPage(
  puzzle: Puzzle,
  text: string,
  reason: Reason,
  earlier: readonly Place[],
): HintPage {
  const recalled = earlier.filter((place) => restsOn(reason, place));
  const reminder =
    recalled.length > 0 &&
    translate('puzzle-hint.crossed-out', { places: placesText(puzzle, recalled) });
  return page(sentences(reminder, text), {
    look: 'places' in reason && !('line' in reason || 'cell' in reason) ? [] : reason.basis,
    line: 'line' in reason ? reason.line : null,
    places: 'places' in reason ? reason.places : 'place' in reason ? [reason.place] : [],
    ruledOut: [...recalled, ...('ruledOut' in reason ? reason.ruledOut : [])],
  });
}

function suppositionPages(
  puzzle: Puzzle,
  step: Step<Supposition>,
  earlier: readonly Place[],
): HintPage[] {
  const [premise, closing] = suppositionText(puzzle, step);
  let ghosts = step.supposed;
  const ruledOut = [...earlier];
  const afloat = (): Place[] =>
    ruledOut.filter((place) => !place.some((cell) => ghosts.water.includes(cell)));

  const first = page(premise, { look: step.basis, ghosts, fresh: ghosts });
  const followed = step.chain.map((link) => {
    const text = sentences(deductionText(puzzle, link), decidedText(puzzle, link));
    const drawn = reasonPage(puzzle, text, link, afloat());
    const fresh = { ship: link.ship, water: link.water };
    ghosts = { ship: [...ghosts.ship, ...fresh.ship], water: [...ghosts.water, ...fresh.water] };
    ruledOut.push(...link.ruledOut);
    return { ...drawn, premise, ghosts, fresh };
  });
  const { end } = step;
  const wrong = 'line' in end || 'places' in end || 'axis' in end ? [] : end.basis;
  const last = reasonPage(
    puzzle,
    sentences(contradictionText(puzzle, end), closing),
    end,
    afloat(),
  );
  return [first, ...followed, { ...last, premise, ghosts, wrong }];
}

const whyPages = (puzzle: Puzzle, steps: readonly Step[]): HintPage[] =>
  steps.flatMap((step, index) => {
    const earlier = steps.slice(0, index).flatMap(({ ruledOut }) => ruledOut);
    return 'chain' in step
      ? suppositionPages(puzzle, step, earlier)
      : [reasonPage(puzzle, deductionText(puzzle, step), step, earlier)];
  });

/** The marks that a page's sentence speaks of: the player's, and the ghosts of the pages before. */
export const supposedMarks = (marks: Marks, { ghosts, fresh }: HintPage): Marks =>
  marks.map(
    (mark, cell) =>
      (['ship', 'water'] as const).find(
        (ghost) => ghosts[ghost].includes(cell) && !fresh[ghost].includes(cell),
      ) ?? mark,
  );

function deciding(puzzle: Puzzle, { ship, water }: Decided): Pick<HintPages, 'cells' | 'move'> {
  const fresh = { ship, water };
  return {
    cells: page(decidedText(puzzle, fresh), { look: [...ship, ...water], fresh }),
    move: { kind: 'mark', ship, water, blank: [], joins: false },
  };
}

function mistakePages(puzzle: Puzzle, wrong: readonly Cell[]): HintPages {
  const row = rowPage(puzzle, wrong);
  const cells = cellsText(puzzle, wrong);
  return {
    where: {
      ...row,
      text: sentences(translate('puzzle-hint.mistake', { count: wrong.length }), row.text),
    },
    why: [page(translate('puzzle-hint.mistake-cells', { cells }), { wrong })],
    cells: page(translate('puzzle-hint.mistake-cleared', { cells }), { look: wrong }),
    move: { kind: 'mark', ship: [], water: [], blank: wrong, joins: false },
  };
}

export function hintPages(puzzle: Puzzle, hint: PuzzleHint): HintPages {
  if (hint.kind === 'mistake') return mistakePages(puzzle, hint.cells);
  if (hint.kind === 'reveal') {
    const where = rowPage(puzzle, [hint.cell]);
    const why = [{ ...where, text: translate('puzzle-hint.reveal') }];
    return { where, why, ...deciding(puzzle, { ship: [hint.cell], water: [] }) };
  }
  return {
    where: wherePage(puzzle, hint.steps[0]),
    why: whyPages(puzzle, hint.steps),
    ...deciding(puzzle, hint.steps.at(-1) ?? NOTHING),
  };
}
