import { expect, test } from 'vitest';
import { everyFleet } from '../analysis/testing';
import { createRandom } from '../random';
import { allCells, columnOf, rowOf, stepsBetween, type Cell } from '../rules/grid';
import type { Ship } from '../rules/placement';
import { QUICK } from '../rules/rules';
import { sameAnswer, type Shot } from '../rules/shots';
import { cellsAt, seeds } from '../testing';
import { promptFor } from './prompts';

const RULES = { ...QUICK, size: 5 };
const FLEETS = everyFleet(RULES);

function answerOf(fleet: readonly Ship[], fired: ReadonlySet<Cell>, cell: Cell): Shot {
  const ship = fleet.find(({ cells }) => cells.includes(cell));
  if (!ship) return { cell, answer: 'miss' };
  return ship.cells.every((own) => fired.has(own))
    ? { cell, answer: 'sunk', ship: ship.name }
    : { cell, answer: 'hit' };
}

test('every prompt is true of all the fleets that fit, for a player who heeds it or not', () => {
  const kinds = new Set<string>();
  for (const seed of seeds(16)) {
    const random = createRandom(seed);
    const fleet = FLEETS[random.below(FLEETS.length)];
    const [shots, fired] = [[] as Shot[], new Set<Cell>()];
    let fitting = FLEETS;
    while (fleet.some(({ cells }) => cells.some((cell) => !fired.has(cell)))) {
      const { kind, pointed, shaded } = promptFor(RULES, shots);
      kinds.add(kind);
      const open = allCells(RULES.size).filter((cell) => !fired.has(cell));
      const empty = open.filter(
        (cell) => !fitting.some((ships) => ships.some(({ cells }) => cells.includes(cell))),
      );
      const struck = fleet.map(({ cells }) => cells.filter((cell) => fired.has(cell)));
      const damaged = struck.some(({ length }, ship) => length % fleet[ship].length > 0);
      const hitsAt = (cell: Cell, steps: number) =>
        struck.flat().filter((hit) => stepsBetween(RULES.size, cell, hit) === steps);
      const continuesLine = (cell: Cell) =>
        hitsAt(cell, 1).some((near) =>
          hitsAt(cell, 2).some((far) =>
            [rowOf, columnOf].some(
              (lane) => new Set([cell, near, far].map((it) => lane(RULES.size, it))).size === 1,
            ),
          ),
        );

      expect(shaded).toEqual(empty);
      expect(pointed.length > 0).toBe(damaged);
      expect(kind === 'no-room').toBe(!damaged && empty.length > 0);
      expect(pointed.filter((cell) => fired.has(cell) || empty.includes(cell))).toEqual([]);
      expect(pointed.filter((cell) => hitsAt(cell, 1).length === 0)).toEqual([]);
      expect(kind !== 'line' || pointed.every(continuesLine)).toBe(true);

      const choices = seed % 2 === 0 && damaged ? pointed : open;
      const cell = choices[random.below(choices.length)];
      const shot = answerOf(fleet, fired.add(cell), cell);
      shots.push(shot);
      fitting = fitting.filter((ships) => sameAnswer(answerOf(ships, fired, cell), shot));
    }
  }
  expect(kinds.size).toBe(5);
});

test.each([
  ['', '', 'anywhere', ''],
  ['', 'C3', 'keep-looking', ''],
  ['C3', 'B3', 'next-to-hit', 'C2 C4 D3'],
  ['C3 C4', '', 'line', 'C2 C5'],
  ['C3 C4', 'C5', 'line', 'C2'],
  ['C3 C4', 'C2 C5', 'next-to-hit', 'B3 B4 D3 D4'],
  ['', 'A2 B1', 'no-room', ''],
])('hits at "%s" and misses at "%s" prompt %s', (hits, misses, kind, pointed) => {
  const named = (names: string) => (names ? cellsAt(QUICK, names) : []);
  const shots = [
    ...named(hits).map((cell): Shot => ({ cell, answer: 'hit' })),
    ...named(misses).map((cell): Shot => ({ cell, answer: 'miss' })),
  ];
  expect(promptFor(QUICK, shots)).toMatchObject({ kind, pointed: named(pointed) });
});
