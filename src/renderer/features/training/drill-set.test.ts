import { expect, it } from 'vitest';
import { nextStep, ratingOf, type DrillResult } from './drill-set';

/** A set of ten, with a wrong answer on each of these topics. */
const wrongOn = (...topics: DrillResult['topic'][]): DrillResult[] =>
  Array.from({ length: 10 }, (_, at) => ({ topic: topics[at] ?? 'finish', solved: !topics[at] }));

it.each([
  [0, 'perfect'],
  [2, 'good'],
  [3, 'fair'],
  [5, 'fair'],
  [6, 'poor'],
])('a set with %i wrong is %s', (wrong, rating) => {
  expect(ratingOf(wrongOn(...Array(wrong).fill('search')))).toBe(rating);
});

it.each([
  ['mix', wrongOn('finish', 'touching', 'touching'), 2, 'touching', 'weakest'],
  ['search', wrongOn('search', 'search', 'search'), 0, 'search', 'again'],
  ['mistakes', wrongOn('mistakes', 'mistakes', 'mistakes'), 0, 'mix', 'variety'],
  ['search', wrongOn('search'), 2, 'mistakes', 'due'],
  ['search', wrongOn('search'), 0, 'hiding', 'hiding'],
  ['hiding', wrongOn(), 0, 'mix', 'variety'],
] as const)('the next step after a set of %s (%#)', (played, results, due, choice, reason) => {
  expect(nextStep(played, results, due)).toEqual({ choice, reason });
});
