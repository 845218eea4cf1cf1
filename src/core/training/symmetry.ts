import type { Knowledge } from '../game/view';
import { allCells, transformCell, type Cell } from '../rules/grid';
import type { Rules } from '../rules/rules';
import { isShot } from '../rules/shots';
import { usesWeapon, type Attack } from '../rules/weapons';
import type { Drill } from './drill';

/** As `transformCell` takes them, in the order shown. */
const TURNS_AND_MIRRORS = [5, 2, 3, 4, 6, 1, 7];

const imageOf = (cells: readonly Cell[], image: (cell: Cell) => Cell): Cell[] =>
  cells.map(image).sort((a, b) => a - b);

const flippedRules = (rules: Rules, image: (cell: Cell) => Cell): Rules =>
  rules.islands ? { ...rules, islands: imageOf(rules.islands, image) } : rules;

function flipped({ rules, shots, odds, played }: Drill, symmetry: number): Drill {
  const image = (cell: Cell): Cell => transformCell(rules.size, symmetry, cell);
  const chances = [...odds.chances];
  for (const cell of allCells(rules.size)) chances[image(cell)] = odds.chances[cell]!;
  return {
    rules: flippedRules(rules, image),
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
    isShot(it) ? { ...it, cell: image(it.cell) } : { ...it, cells: imageOf(it.cells, image) },
  );
  const turned = { ...known, rules: flippedRules(known.rules, image), observations };
  if (!usesWeapon(played)) return { known: turned, played: { cells: played.cells.map(image) } };
  const use = { ...played, cell: image(played.cell) };
  if (!played.direction || !(symmetry & SWAPS)) return { known: turned, played: use };
  const direction = played.direction === 'across' ? 'down' : 'across';
  return { known: turned, played: { ...use, direction } };
}

type Sight = Pick<Knowledge, 'rules' | 'observations'>;

const lookOf = ({ rules, observations }: Sight): string =>
  observations
    .map((it) => `${isShot(it) ? it.cell : it.cells.join()} ${it.answer}`)
    .sort()
    .concat(rules.islands?.join() ?? '')
    .join();

/**
 * A position turned or mirrored for its showing number `round`. Each way that looks different has its
 * turn, and the way that it was played comes only if there is no other.
 */
function showingOf<Position>(
  position: Position,
  round: number,
  flip: (position: Position, symmetry: number) => Position,
  observed: (position: Position) => Sight,
): Position {
  const images = TURNS_AND_MIRRORS.map((symmetry) => flip(position, symmetry));
  const byLook = new Map(images.map((image) => [lookOf(observed(image)), image]));
  byLook.delete(lookOf(observed(position)));
  return [...byLook.values()][round % byLook.size] ?? position;
}

export const reoriented = (drill: Drill, round: number): Drill =>
  showingOf(drill, round, flipped, ({ rules, shots }) => ({ rules, observations: shots }));

export const reorientedAttack = (position: PlayedAttack, round: number): PlayedAttack =>
  showingOf(position, round, flippedAttack, ({ known }) => known);
