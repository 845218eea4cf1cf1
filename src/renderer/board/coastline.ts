// The shore of the land on a board, where a cell is one unit wide.
import { columnOf, offset, rowOf, type Cell } from '../../core/rules/grid';
import { noise, type Point } from '../art/geometry/shapes';

/** East, south, west and north: each is a right turn from the one before. */
const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const headingAt = (index: number): Point => HEADINGS[index % HEADINGS.length] ?? [0, 0];

/** A side of a cell that faces the water, walked with the land on the right. */
interface Shore {
  readonly cell: Cell;
  readonly heading: number;
}

/** One closed walk round each island and each lake. Cells that meet only at a corner are apart. */
function walksRound(size: number, land: readonly Cell[]): Shore[][] {
  const landTowards = (cell: Cell, heading: number): Cell | undefined => {
    const [right, down] = headingAt(heading);
    const near = offset(size, cell, down, right);
    return land.find((it) => it === near);
  };
  function after({ cell, heading }: Shore): Shore {
    const ahead = landTowards(cell, heading);
    if (ahead === undefined) return { cell, heading: (heading + 1) % 4 };
    const left = landTowards(ahead, heading + 3);
    return left === undefined
      ? { cell: ahead, heading }
      : { cell: left, heading: (heading + 3) % 4 };
  }

  const walked = new Set<number>();
  const keyOf = ({ cell, heading }: Shore): number => cell * 4 + heading;
  return land
    .flatMap((cell) => HEADINGS.map((_, heading): Shore => ({ cell, heading })))
    .filter(({ cell, heading }) => landTowards(cell, heading + 3) === undefined)
    .map((start) => {
      const walk: Shore[] = [];
      for (let shore = start; !walked.has(keyOf(shore)); shore = after(shore)) {
        walked.add(keyOf(shore));
        walk.push(shore);
      }
      return walk;
    })
    .filter((walk) => walk.length > 0);
}

/** How far along a side its points lie. Leaving out the ends rounds the corners. */
const STOPS = [0.28, 0.52, 0.74];

/**
 * A polygon along each shore, from `inset` to `inset + roughness` inside the land's own cells. A
 * stretch of coast depends only on the cells beside it, so the rest stays still while land is painted.
 */
export function coastlines(
  size: number,
  land: readonly Cell[],
  inset: number,
  roughness: number,
): Point[][] {
  return walksRound(size, land).map((walk) =>
    walk.flatMap(({ cell, heading }, index) => {
      // A right turn cuts a side short, and a left turn draws it out.
      const cutBy = (from: number, to: number): number =>
        inset * ([0, 1, 0, -1][(to - from + 4) % 4] ?? 0);
      const start = cutBy(walk.at(index - 1)?.heading ?? heading, heading);
      const end = 1 - cutBy(heading, walk[(index + 1) % walk.length]?.heading ?? heading);
      const [[aheadX, aheadY], [inlandX, inlandY]] = [headingAt(heading), headingAt(heading + 1)];
      const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
      return STOPS.map((stop, point): Point => {
        const along = start + stop * (end - start) - 0.5;
        const bay = noise(row * 211 + column * 13 + heading * 3 + point);
        const inland = inset + roughness * bay - 0.5;
        return [
          column + 0.5 + along * aheadX + inland * inlandX,
          row + 0.5 + along * aheadY + inland * inlandY,
        ];
      });
    }),
  );
}
