// The first puzzle, which teaches the rules. It is small, and needs only Easy steps.
import type { Cell } from '../rules/grid';
import type { Mark, Marks } from './marks';
import type { Line } from './puzzle';

export const TUTORIAL_PUZZLE = '3,2,1 3,1,1,0,1 1,1,1,0,3 .#.../...../...../...../.....';

const SHIP_CELLS: readonly Cell[] = [0, 1, 2, 9, 14, 24];

interface Lesson {
  readonly name: 'zero' | 'middle' | 'apart' | 'met' | 'needs' | 'alone';
  /** The cells that it asks for. */
  readonly cells: readonly Cell[];
  readonly line?: Line;
}

/** What each says is true once those before it are done, whatever else is rightly marked. */
const LESSONS: readonly Lesson[] = [
  { name: 'zero', cells: [15, 16, 17, 18, 19], line: { axis: 'row', index: 3 } },
  { name: 'middle', cells: [0, 2] },
  { name: 'apart', cells: [3, 5, 6, 7, 8] },
  { name: 'met', cells: [4, 10, 11, 12, 13, 20, 21, 22, 23] },
  { name: 'needs', cells: [9], line: { axis: 'row', index: 1 } },
];

export interface TutorialPrompt {
  /** The first that is not done, with only the cells that it still asks for. */
  readonly lesson: Lesson;
  /** The first wrong mark. It is `halfway` if it is water on the way to a ship that is asked for. */
  readonly wrong?: { readonly cell: Cell; readonly mark: Mark; readonly halfway: boolean };
}

export function tutorialPrompt(marks: Marks): TutorialPrompt {
  const isRight = (cell: Cell): boolean =>
    marks[cell] === (SHIP_CELLS.includes(cell) ? 'ship' : 'water');
  const lesson = LESSONS.map((each) => ({
    ...each,
    cells: each.cells.filter((cell) => !isRight(cell)),
  })).find(({ cells }) => cells.length > 0) ?? { name: 'alone', cells: [] };
  const cell = marks.findIndex((mark, each) => mark && !isRight(each));
  const mark = marks[cell];
  if (!mark) return { lesson };
  const asked = lesson.name === 'alone' || lesson.cells.includes(cell);
  return { lesson, wrong: { cell, mark, halfway: mark === 'water' && asked } };
}
