// Makes maps of islands, for house rules.
import type { Random } from '../random';
import { ok, refuse, type Result } from '../result';
import { allCells, columnOf, marginOf, neighboursOf, rowOf, type Cell } from './grid';
import { packFleet } from './packing';
import type { Rules } from './rules';

const LAND_SHARE = 0.13;
/** An island that the fleet has no room for is dropped, which may take a long search to tell. */
const MOST_DROPPED = 4;

const ascending = (cells: readonly Cell[]): Cell[] => [...new Set(cells)].sort((a, b) => a - b);

/** The rules with these islands in place of their own. With none, the field is left out. */
export function withIslands(rules: Rules, islands: readonly Cell[]): Rules {
  const changed: Omit<Rules, 'islands'> & { islands?: Cell[] } = {
    ...rules,
    islands: ascending(islands),
  };
  if (islands.length === 0) delete changed.islands;
  return changed;
}

/** Each island keeps its row and column on a board of another size, or is lost off the edge. */
export const islandsAtSize = ({ size, islands = [] }: Rules, newSize: number): Cell[] =>
  islands
    .filter((cell) => rowOf(size, cell) < newSize && columnOf(size, cell) < newSize)
    .map((cell) => rowOf(size, cell) * newSize + columnOf(size, cell));

/** A cell is the likelier to join, the more sides it shares with the island, which keeps it compact. */
function growIsland(size: number, free: readonly Cell[], most: number, random: Random): Cell[] {
  const island = [random.pick(free)];
  while (island.length < most) {
    const shore = island
      .flatMap((cell) => neighboursOf(size, cell))
      .filter((cell) => free.includes(cell) && !island.includes(cell));
    if (shore.length === 0) break;
    island.push(random.pick(shore));
  }
  return island;
}

/** A few islands with water between them, among which the fleet can still be placed. */
export function randomIslands(rules: Rules, random: Random): Result<Cell[]> {
  const { size } = rules;
  const atSea = packFleet(withIslands(rules, []));
  if (!atSea.ok) return atSea;
  const wanted = Math.round(LAND_SHARE * size ** 2);
  let land: Cell[] = [];
  for (let dropped = 0; land.length < wanted && dropped < MOST_DROPPED;) {
    const taken = [...land, ...marginOf(size, land)];
    const free = allCells(size).filter((cell) => !taken.includes(cell));
    if (free.length === 0) break;
    const most = Math.min(2 + random.below(Math.floor(size / 2)), wanted - land.length);
    const more = ascending([...land, ...growIsland(size, free, most, random)]);
    if (packFleet({ ...rules, islands: more }).ok) land = more;
    else dropped++;
  }
  return land.length > 0 ? ok(land) : refuse('islands-block-fleet');
}
