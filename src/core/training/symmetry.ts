import type { Knowledge } from '../game/view';
import { allCells, transformCell, type Cell } from '../rules/grid';
import { isShot, type Observation } from '../rules/shots';
import { usesWeapon, type Attack } from '../rules/weapons';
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

interface PlayedAttack {
  readonly known: Knowledge;
  readonly played: Attack;
}

/** The bit of a symmetry that swaps rows and columns. */
const SWAPS = 4;

function flippedAttack({ known, played }: PlayedAttack, symmetry: number): PlayedAttack {
  const image = (cell: Cell): Cell => transformCell(known.rules.size, symmetry, cell);
  const observations = known.observations.map((it) =>
    isShot(it)
      ? { ...it, cell: image(it.cell) }
      : { ...it, cells: it.cells.map(image).sort((a, b) => a - b) },
  );
  const turned = { ...known, observations };
  if (!usesWeapon(played)) return { known: turned, played: { cells: played.cells.map(image) } };
  const use = { ...played, cell: image(played.cell) };
  if (!played.direction || !(symmetry & SWAPS)) return { known: turned, played: use };
  const direction = played.direction === 'across' ? 'down' : 'across';
  return { known: turned, played: { ...use, direction } };
}

const lookOf = (observations: readonly Observation[]): string =>
  observations
    .map((it) => `${isShot(it) ? it.cell : it.cells.join()} ${it.answer}`)
    .sort()
    .join();

/**
 * A position turned or mirrored for its showing number `round`. Each way that looks different has its
 * turn, and the way that it was played comes only if there is no other.
 */
function showingOf<Position>(
  position: Position,
  round: number,
  flip: (position: Position, symmetry: number) => Position,
  observed: (position: Position) => readonly Observation[],
): Position {
  const images = TURNS_AND_MIRRORS.map((symmetry) => flip(position, symmetry));
  const byLook = new Map(images.map((image) => [lookOf(observed(image)), image]));
  byLook.delete(lookOf(observed(position)));
  return [...byLook.values()][round % byLook.size] ?? position;
}

export const reoriented = (drill: Drill, round: number): Drill =>
  showingOf(drill, round, flipped, ({ shots }) => shots);

export const reorientedAttack = (position: PlayedAttack, round: number): PlayedAttack =>
  showingOf(position, round, flippedAttack, ({ known }) => known.observations);
