import { expect, test } from 'vitest';
import { packLayout } from '../game/habits';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { CLASSIC } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import { layoutAt } from '../testing';
import { recognitionOf } from './recognition';

const fleet = (places: string) => layoutAt(CLASSIC, ...places.split(', '));
const ON_THE_EDGES = [
  'A1 h, J1 h, C1 v, C10 v, J8 h',
  'J2 h, A3 h, D10 v, E1 v, A9 h',
  'B1 v, B10 v, J3 h, A4 h, H10 v',
  'D10 v, J1 h, A1 h, A6 h, E1 v',
  'A5 h, D1 v, J6 h, E10 v, A1 h',
  'J5 h, C10 v, B1 v, A4 h, H1 v',
].map(fleet);
const INLAND = fleet('B2 h, D3 h, F2 h, F7 v, H3 h');
const habits = ON_THE_EDGES.slice(1).map(packLayout);

test('a fleet is recognised when it is used again, mirrored too', () => {
  const seen = [packLayout(INLAND)];
  expect(recognitionOf(CLASSIC, seen, INLAND)).toBe('fleet');
  expect(recognitionOf(CLASSIC, seen, fleet('I2 h, G3 h, E2 h, C7 v, C3 h'))).toBe('fleet');
  expect(recognitionOf(CLASSIC, [], INLAND)).toBeNull();
});

test('a habit is recognised only in a fleet that follows it', () => {
  expect(recognitionOf(CLASSIC, habits, ON_THE_EDGES[0])).toBe('habit');
  expect(recognitionOf(CLASSIC, habits, INLAND)).toBeNull();
});

test('one fleet is no habit', () => {
  expect(recognitionOf(CLASSIC, habits.slice(0, 1), ON_THE_EDGES[0])).toBeNull();
});

test('a player who shuffles is seldom told of a habit', () => {
  const random = createRandom(1);
  const shuffled = (length: number) =>
    Array.from({ length }, () => unwrap(randomLayout(CLASSIC, random)));
  const told = Array.from({ length: 100 }, () => shuffled(3).map(packLayout)).flatMap((seen) =>
    shuffled(10).filter((next) => recognitionOf(CLASSIC, seen, next)),
  );
  expect(told.length).toBeLessThan(15);
});
