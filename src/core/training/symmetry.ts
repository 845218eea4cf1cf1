import { allCells, transformCell, type Cell } from '../rules/grid';
import type { Shot } from '../rules/shots';
import type { Drill } from './drill';

/** As `transformCell` takes them, in the order shown. */
const TURNS_AND_MIRRORS = [5, 2, 3, 4, 6, 1, 7];

function flipped({ rules, shots, odds, played }: Drill, symmetry: number): Drill {
  const image = (cell: Cell): Cell => transformCell(rules.size, symmetry, cell);
  const chances = [...odds.chances];
  for (const cell of allCells(rules.size)) chances[image(cell)] = odds.chances[cell]!;
  return {
    rules,
    shots: shots.map((shot) => ({ ...shot, cell: image(shot.cell) })),
    odds: { ...odds, chances },
    ...(played !== undefined && { played: image(played) }),
  };
}

const lookOf = (shots: readonly Shot[]): string =>
  shots
    .map(({ cell, answer }) => `${cell} ${answer}`)
    .sort()
    .join();

/**
 * The drill turned or mirrored for its showing number `round`. Each way that looks different has its
 * turn, and the way that it was played comes only if there is no other.
 */
export function reoriented(drill: Drill, round: number): Drill {
  const images = TURNS_AND_MIRRORS.map((symmetry) => flipped(drill, symmetry));
  const byLook = new Map(images.map((image) => [lookOf(image.shots), image]));
  byLook.delete(lookOf(drill.shots));
  return [...byLook.values()][round % byLook.size] ?? drill;
}
