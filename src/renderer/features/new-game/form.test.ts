import { expect, test } from 'vitest';
import { LEVELS } from '../../../core/game/sides';
import { offeredLevel } from './form';

const recordWith = (won?: string) =>
  Object.fromEntries(LEVELS.map((level) => [level, { wins: Number(level === won), losses: 3 }]));

test('Cadet is offered until a game is won, and then the last choice', () => {
  const last = { level: 'admiral' };
  expect(offeredLevel(last, recordWith())).toBe('cadet');
  for (const level of LEVELS) expect(offeredLevel(last, recordWith(level))).toBe('admiral');
});
