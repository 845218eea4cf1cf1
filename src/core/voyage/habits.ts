// What each habit makes an enemy do.
import type { Setup } from '../game/game';
import { allCells, columnOf, neighboursOf, rowOf, type Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import type { Slot } from '../rules/slots';
import type { Habit } from './mission';

interface HabitRules {
  /** Whether it would lay its fleet so. Every such layout is equally likely. */
  readonly lays?: (rules: Rules) => (fleet: readonly Slot[]) => boolean;
  /** The cells that it searches, in order, while it has no damaged ship to finish. */
  readonly searches?: (rules: Rules) => Cell[];
  /** It knows the player's fleets and shots from earlier missions. */
  readonly remembers?: true;
  /** The cells that show the habit, given where its fleet lay. */
  readonly shows?: (rules: Rules, fleet: readonly Slot[]) => Cell[];
}

/** The water that shares a side with an island. */
const shoreOf = ({ size, islands = [] }: Rules): Cell[] =>
  allCells(size).filter(
    (cell) =>
      !islands.includes(cell) && neighboursOf(size, cell).some((near) => islands.includes(near)),
  );

/** The rows and the columns from one ship to another. Each is 0 or less where they share one. */
const gapsBetween = ({ box: a }: Slot, { box: b }: Slot): [number, number] => [
  Math.max(a.top - b.bottom, b.top - a.bottom),
  Math.max(a.left - b.right, b.left - a.right),
];

function shareSide(a: Slot, b: Slot): boolean {
  const [rows, columns] = gapsBetween(a, b);
  return Math.max(rows, 0) + Math.max(columns, 0) === 1;
}

function isOneCluster(fleet: readonly Slot[]): boolean {
  const cluster = fleet.slice(0, 1);
  for (const reached of cluster)
    for (const ship of fleet)
      if (!cluster.includes(ship) && shareSide(reached, ship)) cluster.push(ship);
  return cluster.length === fleet.length;
}

const shareNoLane = (fleet: readonly Slot[]): boolean =>
  fleet.every((a) => fleet.every((b) => a === b || Math.min(...gapsBetween(a, b)) > 0));

/** Every other cell of a clockwise spiral, from the top left corner in to the middle. */
function spiral({ size }: Rules): Cell[] {
  const path: Cell[] = [];
  let [cell, step, turnsTo] = [-1, 1, size];
  for (let side = 0; path.length < size ** 2; side++) {
    for (let left = size - Math.ceil(side / 2); left > 0; left--) path.push((cell += step));
    [step, turnsTo] = [turnsTo, -step];
  }
  return path.filter((_, index) => index % 2 === 0);
}

export const HABITS: Readonly<Record<Habit, HabitRules>> = {
  /** Every ship touches an island. */
  coast: {
    lays(rules) {
      const shore = new Set(shoreOf(rules));
      return (fleet) => fleet.every(({ cells }) => cells.some((cell) => shore.has(cell)));
    },
    shows: shoreOf,
  },
  /** No two ships share a row or a column. */
  apart: {
    lays: () => shareNoLane,
    shows({ size }, [ship]) {
      const { top, bottom, left, right } = ship!.box;
      return allCells(size).filter((cell) => {
        const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
        return (row >= top && row <= bottom) !== (column >= left && column <= right);
      });
    },
  },
  /** The ships touch each other, in one cluster. */
  huddle: { lays: () => isOneCluster, shows: (_, fleet) => fleet.flatMap(({ cells }) => cells) },
  pattern: { searches: spiral, shows: spiral },
  watched: { remembers: true },
};

/** The enemy's fixed search of the player's sea, if it has one. */
export const searchOf = ({
  rules,
  mission,
}: Pick<Setup, 'rules' | 'mission'>): Cell[] | undefined =>
  mission?.habit && HABITS[mission.habit].searches?.(rules);
