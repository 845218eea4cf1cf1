// Checks each thing that a step says against the board, cell by cell.
import type { Mark } from '../marks';
import type { Line, Place, Puzzle } from '../puzzle';
import type { Contradiction, Decided, Deduction, Step } from '../steps';
import {
  at,
  stretchAt,
  stretchesOf,
  cellsOf,
  isBeside,
  isDiagonal,
  keepsApart,
  lineCells,
  numberAt,
  same,
  suitsGivens,
  type Stretch,
} from '../testing';

interface Board {
  marks: (Mark | null)[];
  ruledOut: Set<string>;
}

/** What can be seen on a board, in the words of steps.ts. */
function look(puzzle: Puzzle, { marks, ruledOut }: Board) {
  const having = (cells: readonly number[], mark: Mark | null) =>
    cells.filter((it) => marks[it] === mark);
  const need = (line: Line) =>
    (numberAt(puzzle, line) ?? Infinity) - having(lineCells(puzzle, line), 'ship').length;
  const isRun = ({ cells, round }: Stretch) =>
    same(having(cells, 'ship'), cells) &&
    !having(round, 'ship').some((near) => cells.some((it) => isBeside(puzzle, it, near)));
  const ends = ({ cells, round, line }: Stretch) =>
    round.filter((near) =>
      cells.length === 1
        ? isBeside(puzzle, cells[0]!, near)
        : at(puzzle, near)[line.axis] === line.index,
    );
  const finished = stretchesOf(puzzle).filter(
    (it) =>
      isRun(it) &&
      having(ends(it), null).length === 0 &&
      suitsGivens(puzzle, it) &&
      !ruledOut.has(String(it.cells)),
  );
  const left = (length: number) =>
    puzzle.fleet.filter((it) => it === length).length -
    finished.filter((it) => it.cells.length === length).length;
  const places = stretchesOf(puzzle).filter(
    (it) =>
      left(it.cells.length) > 0 &&
      !finished.includes(it) &&
      having(it.cells, 'water').length + having(it.round, 'ship').length === 0 &&
      having(it.cells, null).length <= need(it.line) &&
      suitsGivens(puzzle, it) &&
      !ruledOut.has(String(it.cells)),
  );
  const ofLength = (length: number) => places.filter(({ cells }) => cells.length === length);
  const through = (cell: number) => places.filter(({ cells }) => cells.includes(cell));
  /** Whether so many ships could lie in these places at once. */
  const holds = (count: number, among: Stretch[], ships: Stretch[] = []): boolean =>
    count === 0 ||
    among.some((next, index) => {
      const inLine = [...ships, next].filter(({ line }) =>
        same(Object.values(line), Object.values(next.line)),
      );
      const fits =
        having(
          inLine.flatMap(({ cells }) => cells),
          null,
        ).length <= need(next.line);
      return (
        fits &&
        keepsApart(ships, next) &&
        holds(count - 1, among.slice(index + 1), [...ships, next])
      );
    });
  const unnumbered = (axis: Line['axis']) => {
    const cells = cellsOf(puzzle).filter((it) => puzzle[`${axis}s`][at(puzzle, it)[axis]] === null);
    const total = [...puzzle.fleet, ...puzzle[`${axis}s`].map((it) => -(it ?? 0))].reduce(
      (a, b) => a + b,
    );
    return { open: having(cells, null), need: total - having(cells, 'ship').length };
  };
  return { having, need, isRun, ends, left, ofLength, through, holds, unnumbered };
}

function isTrue(puzzle: Puzzle, board: Board, step: Step<Deduction>): boolean {
  const { having, need, isRun, ends, left, ofLength, through, holds, unnumbered } = look(
    puzzle,
    board,
  );
  const decides = (ship: readonly number[], water: readonly number[]) =>
    same(step.ship, [...new Set(having(ship, null))]) &&
    same(step.water, [...new Set(having(water, null))]);
  const open = 'line' in step ? having(lineCells(puzzle, step.line), null) : [];
  const named = 'places' in step ? step.places : 'place' in step ? [step.place] : [];
  const are = (stretches: Stretch[]) =>
    same(
      named,
      stretches.map(({ cells }) => cells),
    );
  const placed = (stretches: Stretch[]) =>
    are(stretches) &&
    decides(
      stretches.flatMap(({ cells }) => cells),
      stretches.flatMap(({ round }) => round),
    );
  const shared = (stretches: Stretch[]) => {
    const inAll = (part: 'cells' | 'round') =>
      cellsOf(puzzle).filter((it) => stretches.every((stretch) => stretch[part].includes(it)));
    return are(stretches) && decides(inAll('cells'), inAll('round'));
  };
  const shapes = (cell: number) =>
    stretchesOf(puzzle).filter(
      ({ cells, pieces }) => pieces[cells.indexOf(cell)] === puzzle.givens[cell],
    );
  const longest = Math.max(...puzzle.fleet.filter((length) => left(length) > 0));

  switch (step.technique) {
    case 'line-complete':
      return (
        numberAt(puzzle, step.line) === step.number && need(step.line) === 0 && decides([], open)
      );
    case 'line-needs-all':
      return need(step.line) === step.need && open.length === step.need && decides(open, []);
    case 'corners':
      return (
        same(having(step.run, 'ship'), step.run) &&
        decides(
          [],
          cellsOf(puzzle).filter((cell) => step.run.some((it) => isDiagonal(puzzle, it, cell))),
        )
      );
    case 'water-round-piece': {
      const ahead = shapes(step.cell)[0]!.cells;
      const round = stretchAt(puzzle, [step.cell]).round.filter((it) => !ahead.includes(it));
      return puzzle.givens[step.cell] === step.piece && decides([], round);
    }
    case 'end-goes-on':
      return puzzle.givens[step.cell] === step.piece && decides(shapes(step.cell)[0]!.cells, []);
    case 'middle-goes-on': {
      const ways = shapes(step.cell).filter(
        ({ cells }) => cells.length === 3 && having(cells, 'water').length === 0,
      );
      const axis = step.direction === 'across' ? 'row' : 'column';
      return ways.length === 1 && ways[0]!.line.axis === axis && decides(ways[0]!.cells, []);
    }
    case 'run-cannot-grow':
      return (
        same(having(step.run, 'ship'), step.run) &&
        longest === step.run.length &&
        decides([], stretchAt(puzzle, step.run).round)
      );
    case 'run-must-grow': {
      const run = stretchAt(puzzle, step.run);
      return (
        isRun(run) && left(step.run.length) <= 0 && step.ship.length === 1 && decides(ends(run), [])
      );
    }
    case 'only-places':
      return left(step.length) === named.length && placed(ofLength(step.length));
    case 'only-ship-through':
      return board.marks[step.cell] === 'ship' && placed(through(step.cell));
    case 'no-ship-fits':
      return step.cells.every((cell) => through(cell).length === 0) && decides([], step.cells);
    case 'shared-by-places':
      return left(step.length) > 0 && shared(ofLength(step.length));
    case 'shared-through-cell':
      return board.marks[step.cell] === 'ship' && shared(through(step.cell));
    case 'shared-in-line': {
      const inLine = ofLength(step.length).filter(({ line }) =>
        same(Object.values(line), Object.values(step.line)),
      );
      const others = ofLength(step.length).filter((it) => !inLine.includes(it));
      return left(step.length) === step.count && !holds(step.count, others) && shared(inLine);
    }
    case 'cell-starves-line':
    case 'ship-starves-line': {
      const losses = [
        ...step.water.map((cell) => open.filter((it) => isDiagonal(puzzle, it, cell))),
        ...step.ruledOut.map((place) =>
          open.filter((it) => stretchAt(puzzle, place).round.includes(it)),
        ),
      ];
      const counted =
        need(step.line) === step.need && open.length === step.open && step.ship.length === 0;
      const lengths = step.ruledOut.every(
        (place) => 'length' in step && place.length === step.length,
      );
      return (
        counted &&
        lengths &&
        losses.length > 0 &&
        losses.every((lost) => open.length - lost.length < step.need)
      );
    }
    case 'fleet-total': {
      const rest = unnumbered(step.axis);
      return (
        rest.need === step.need &&
        (step.need === 0
          ? decides([], rest.open)
          : rest.open.length === step.need && decides(rest.open, []))
      );
    }
  }
}

function isBroken(puzzle: Puzzle, board: Board, end: Contradiction): boolean {
  const { having, need, isRun, ends, left, ofLength, through, holds, unnumbered } = look(
    puzzle,
    board,
  );
  switch (end.contradiction) {
    case 'line-exceeded':
      return numberAt(puzzle, end.line) === end.number && need(end.line) < 0;
    case 'line-short':
      return (
        numberAt(puzzle, end.line) === end.number &&
        having(lineCells(puzzle, end.line), null).length < need(end.line)
      );
    case 'touching':
      return having(end.cells, 'ship').length === 2 && isDiagonal(puzzle, ...end.cells);
    case 'piece-broken':
      return !stretchesOf(puzzle).some(
        ({ cells, pieces, round }) =>
          pieces[cells.indexOf(end.cell)] === puzzle.givens[end.cell] &&
          having(cells, 'water').length + having(round, 'ship').length === 0,
      );
    case 'surplus-ship': {
      const others = look(puzzle, {
        ...board,
        ruledOut: new Set([...board.ruledOut, String(end.run)]),
      });
      const run = stretchAt(puzzle, end.run);
      return isRun(run) && having(ends(run), null).length === 0 && others.left(end.run.length) <= 0;
    }
    case 'no-ship-through':
      return board.marks[end.cell] === 'ship' && through(end.cell).length === 0;
    case 'no-room':
      return left(end.length) === end.count && !holds(end.count, ofLength(end.length));
    case 'fleet-total':
      return (
        unnumbered(end.axis).need < 0 ||
        unnumbered(end.axis).need > unnumbered(end.axis).open.length
      );
  }
}

function after(
  board: Board,
  { ship, water, ruledOut = [] }: Decided & { ruledOut?: readonly Place[] },
): Board {
  const marks = board.marks.map((mark, cell) =>
    ship.includes(cell) ? 'ship' : water.includes(cell) ? 'water' : mark,
  );
  return { marks, ruledOut: new Set([...board.ruledOut, ...ruledOut.map(String)]) };
}

function checkSteps(
  puzzle: Puzzle,
  start: Board,
  steps: readonly Step[],
  seen: Set<string>,
): Board {
  return steps.reduce((board, step) => {
    const claim = (holds: boolean, what: object) => {
      if (!holds)
        throw new Error(
          `False of ${board.marks.map((it) => it?.[0] ?? '.').join('')}: ${JSON.stringify(what)}`,
        );
    };
    seen.add(step.technique);
    if (!('chain' in step)) claim(isTrue(puzzle, board, step), step);
    else {
      const open = (cells: readonly number[]) => cells.filter((cell) => !board.marks[cell]);
      const { ship, water } = step.supposed;
      if (step.technique === 'suppose-cell')
        claim(
          same([...ship, ...water], open([step.cell])) &&
            same(ship, step.water) &&
            same(water, step.ship) &&
            same(step.supposed[step.mark], [step.cell]),
          step,
        );
      else
        claim(
          same(ship, open(step.place)) &&
            same(water, open(stretchAt(puzzle, step.place).round)) &&
            same(step.ruledOut, [step.place]),
          step,
        );
      claim(
        step.chain.every((link) => !('chain' in link)),
        step,
      );
      claim(
        isBroken(
          puzzle,
          checkSteps(puzzle, after(board, step.supposed), step.chain, seen),
          step.end,
        ),
        step,
      );
      seen.add(step.end.contradiction);
    }
    return after(board, step);
  }, start);
}

/** Throws at the first step that says something false. Gives the marks reached, and adds each kind of reason to `seen`. */
export const followSteps = (
  puzzle: Puzzle,
  marks: readonly (Mark | null)[],
  steps: readonly Step[],
  seen = new Set<string>(),
): (Mark | null)[] =>
  checkSteps(puzzle, { marks: [...marks], ruledOut: new Set() }, steps, seen).marks;
