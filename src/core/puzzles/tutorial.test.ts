import { expect, test } from 'vitest';
import { unwrap } from '../result';
import { givenMarks } from './marks';
import { isSolved } from './reading';
import { readPuzzle } from './text';
import { TUTORIAL_PUZZLE, tutorialPrompt } from './tutorial';

const puzzle = unwrap(readPuzzle(TUTORIAL_PUZZLE));

test('doing what each lesson asks leads to the next, and leaves two ship cells to find', () => {
  const marks = [...givenMarks(puzzle)];
  for (const [name, mark] of [
    ['zero', 'water'],
    ['middle', 'ship'],
    ['apart', 'water'],
    ['met', 'water'],
    ['needs', 'ship'],
  ] as const) {
    const { lesson, wrong } = tutorialPrompt(marks);
    expect([lesson.name, wrong]).toEqual([name, undefined]);
    for (const cell of lesson.cells) marks[cell] = mark;
  }
  expect(tutorialPrompt(marks).lesson.name).toBe('alone');
  expect(marks.filter((mark) => !mark)).toHaveLength(2);
  const finished = marks.map((mark) => mark ?? 'ship');
  expect(isSolved(puzzle, finished)).toBe(true);
  expect(tutorialPrompt(finished).wrong).toBeUndefined();
});

test('a wrong mark is named, but water on the way to a ship is only halfway', () => {
  const start = givenMarks(puzzle).with(0, 'water');
  expect(tutorialPrompt(start).wrong).toEqual({ cell: 0, mark: 'water', halfway: false });
  expect(tutorialPrompt([...start].fill('water', 15, 20)).wrong.halfway).toBe(true);
  expect(tutorialPrompt(start.with(0, null).with(7, 'ship')).wrong.cell).toBe(7);
});
