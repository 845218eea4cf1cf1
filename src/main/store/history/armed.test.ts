import { expect, test } from 'vitest';
import { cellsOf } from '../../../core/rules/grid';
import { ARSENAL, CLASSIC } from '../../../core/rules/rules';
import { seededLayout } from '../../../core/testing';
import { storedOccasions } from './occasions';
import { serviceRecord } from './service-record';
import { history, shipAndWaterCells } from './testing';

const [carrier] = seededLayout(ARSENAL, 0);
const [, cell] = cellsOf(ARSENAL.size, carrier, 5);
/** Three hits in one turn. */
const CHARGES = { weapon: 'charges', cell, direction: carrier.direction } as const;
/** A contact, in no turn. */
const SONAR = { weapon: 'sonar', cell } as const;

// They strike 17, 18 and 17 cells, in 17, 16 and 17 turns or shots.
const stories = [
  { rules: ARSENAL, weapons: [SONAR] },
  { rules: ARSENAL, weapons: [CHARGES], misses: 1 },
  { rules: CLASSIC },
];

test('a game with weapons is scored in turns, though it struck more cells', () => {
  const { database, summary, page } = history(...stories);
  expect(summary().shotFigures).toMatchObject([
    { rules: 'Classic', armed: false },
    {
      armed: true,
      shots: 35,
      hits: 34,
      winningScores: [
        { score: 16, wins: 1 },
        { score: 17, wins: 1 },
      ],
    },
  ]);
  expect(serviceRecord(database).bests).toEqual([
    { rules: 'Classic', score: 17, armed: false },
    { rules: 'Arsenal', score: 16, armed: true },
  ]);
  expect(storedOccasions(database).at(-1)).toMatchObject({ score: 16, fewer: 1, armed: true });
  expect(page({ column: 'shots', descending: false }).games[0]).toBe(1);
});

test('the CSV counts the cells struck, as it does under any rules', () => {
  expect(history(stories[1]).csv()).toContain(',Arsenal,Cadet,Win,No,18,17,');
});

test('the opening is every cell of the first five turns', () => {
  const { opening } = history(stories[1]).summary().habits;
  expect(opening.filter(Boolean)).toHaveLength(3 + 4);
  expect(opening[shipAndWaterCells(ARSENAL, 0).water[0]]).toBe(1);
});
