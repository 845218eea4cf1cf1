// The geography of the Voyage's chart. Land runs on beyond the sheet, to fill a window of any shape.
import type { Mission } from '../../../core/voyage/mission';
import { points, type Point } from '../geometry/shapes';
import type { Island } from '../scene/coast';

/** The part of the chart that is always in sight. */
export const SHEET = { width: 1200, height: 800 };

export interface Sea {
  readonly number: Mission['sea'];
  /** The route passes through these, and on to the next sea's first. */
  readonly waypoints: readonly Point[];
  /** The middle of its water, where its name is written. */
  readonly middle: Point;
  readonly islands: readonly Island[];
}

/** Reads `x y rx ry, …`. */
const islands = (list: string): Island[] =>
  list.split(',').map((entry) => {
    const [x = 0, y = 0, rx = 0, ry = 0] = entry.trim().split(' ').map(Number);
    return { x, y, rx, ry };
  });

export const SEAS: readonly Sea[] = [
  {
    number: 1,
    waypoints: points('172 700, 325 738, 465 712, 515 615, 430 538, 290 528'),
    middle: [330, 600],
    islands: islands('-150 850 275 270, 430 1075 230 190, 585 752 26 15'),
  },
  {
    number: 2,
    waypoints: points('165 492, 92 395, 150 295, 122 190, 195 100, 325 105'),
    middle: [320, 318],
    islands: islands(
      '268 205 62 36, 352 236 20 12, 236 424 50 27, 330 440 22 13, 36 268 44 30, 52 92 52 34, 128 34 22 13, 420 52 56 28, 30 478 18 12, -120 180 70 44, 280 -120 90 46, 205 262 13 9',
    ),
  },
  {
    number: 3,
    waypoints: points('420 180, 545 205, 632 305, 640 445, 665 585, 745 700'),
    middle: [868, 606],
    islands: islands(
      '812 478 108 62, 505 392 70 50, 990 925 220 130, 742 372 20 13, 935 528 17 11',
    ),
  },
  {
    number: 4,
    waypoints: points('875 728, 1020 700, 1110 585, 1075 455, 985 365, 975 245, 1060 160'),
    middle: [812, 258],
    islands: islands(
      '1230 -20 290 175, 760 -230 150 70, 1560 400 230 200, 880 70 42 22, 1128 748 44 24',
    ),
  },
];
