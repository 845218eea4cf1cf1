// The islands in a challenge code: as a list of steps or as a map, whichever is shorter.
import { allCells, type Cell } from '../rules/grid';
import type { Reader } from './reader';
import { BASE } from './symbols';

const CELLS_A_SYMBOL = Math.log2(BASE);
/** Passes over this many cells. A smaller symbol passes over its own number, and is then an island. */
const SKIP = BASE - 2;
/** Ends a list. In first place, where it would end an empty one, it begins a map. */
const END = BASE - 1;

function listOf(islands: readonly Cell[]): number[] {
  const steps = islands.flatMap((cell, index) => {
    const water = cell - (islands[index - 1] ?? -1) - 1;
    return [...new Array<number>(Math.floor(water / SKIP)).fill(SKIP), water % SKIP];
  });
  return [...steps, END];
}

const blankMap = (size: number): number[] =>
  new Array<number>(Math.ceil(size ** 2 / CELLS_A_SYMBOL)).fill(0);
const symbolOf = (cell: Cell): number => Math.floor(cell / CELLS_A_SYMBOL);
const bitOf = (cell: Cell): number => 1 << (cell % CELLS_A_SYMBOL);

/** For at least one island. */
export function encodeIslands(size: number, islands: readonly Cell[]): number[] {
  const [list, map] = [listOf(islands), blankMap(size)];
  for (const cell of islands) map[symbolOf(cell)]! |= bitOf(cell);
  return list.length <= 1 + map.length ? list : [END, ...map];
}

export function readIslands(reader: Reader, size: number): Cell[] {
  let symbol = reader.one();
  if (symbol === END) {
    const map = blankMap(size).map(() => reader.one());
    return allCells(size).filter((cell) => map[symbolOf(cell)]! & bitOf(cell));
  }
  const islands: Cell[] = [];
  // A reader never runs dry, so the board's end stops a list that was cut short.
  for (let cell = 0; symbol !== END && cell <= size ** 2; symbol = reader.one()) {
    cell += symbol;
    if (symbol !== SKIP) islands.push(cell++);
  }
  return islands;
}
