import type { Knowledge } from '../game/view';
import type { Random } from '../random';
import { allCells, columnOf, neighboursOf, rowOf, type Cell } from '../rules/grid';
import { openCells, shipsAfloat } from '../rules/shots';
import type { Slot } from '../rules/slots';
import { coverage, unresolvedHits, possibleSlots } from '../analysis/deductions';

/** Hunt and target with parity: follows a damaged ship's line, or fires on a pattern that no ship can dodge. */
export function captain(knowledge: Knowledge, random: Random): Cell[] {
  const { rules, observations, due } = knowledge;
  const unresolved = unresolvedHits(rules, observations);
  const slots = possibleSlots(rules, observations, unresolved);
  const targets = lineEnds(rules.size, unresolved, slots, random).slice(0, due);
  while (targets.length < due) targets.push(hunt(knowledge, slots, targets, random));
  return targets;
}

/** Finishes damaged ships as Captain does, but searches the cells of `search` in that order. */
export function patternHunter(
  { rules, observations, due }: Knowledge,
  search: readonly Cell[],
  random: Random,
): Cell[] {
  const unresolved = unresolvedHits(rules, observations);
  const slots = possibleSlots(rules, observations, unresolved);
  const open = openCells(rules, observations);
  const order = new Set([...lineEnds(rules.size, unresolved, slots, random), ...search, ...open]);
  return [...order].filter((cell) => open.includes(cell)).slice(0, due);
}

/** The unfired cells that extend the longest possible line through each unresolved hit, best first. */
function lineEnds(
  size: number,
  unresolved: ReadonlySet<Cell>,
  slots: readonly Slot[],
  random: Random,
): Cell[] {
  const damage = ({ cells }: Slot): number => cells.filter((cell) => unresolved.has(cell)).length;
  const ends = [...unresolved].flatMap((hit) => {
    const lines = allBest(
      slots.filter(({ cells }) => cells.includes(hit)),
      damage,
    );
    const room = coverage(size, lines);
    return neighboursOf(size, hit)
      .filter((cell) => room[cell]! > 0 && !unresolved.has(cell))
      .map((cell) => ({ cell, damage: damage(lines[0]!), room: room[cell]! }));
  });
  const ranked = random.shuffled(ends).sort((a, b) => b.damage - a.damage || b.room - a.room);
  return [...new Set(ranked.map(({ cell }) => cell))];
}

/** One more cell for a move that already holds `chosen`. */
function hunt(
  knowledge: Knowledge,
  slots: readonly Slot[],
  chosen: readonly Cell[],
  random: Random,
): Cell {
  const { rules, observations } = knowledge;
  const open = openCells(rules, observations).filter((cell) => !chosen.includes(cell));
  // A salvo spreads out, because a slot that it already crosses needs no second look.
  const room = coverage(
    rules.size,
    slots.filter(({ cells }) => !cells.some((cell) => chosen.includes(cell))),
  );
  const candidates = searchPattern(knowledge, room, random).filter(
    (cell) => room[cell]! > 0 && open.includes(cell),
  );
  if (candidates.length > 0) return random.pick(candidates);

  // The salvo has crossed the whole pattern, so the rest of it goes where ships have most room.
  const cover = coverage(rules.size, slots);
  return random.pick(allBest(open, (cell) => cover[cell]!));
}

/**
 * Diagonal stripes, as far apart as the shortest ship afloat is long. One-cell ships are left for
 * last, as no pattern finds them. Taking the stripes most searched so far keeps to one pattern
 * from move to move without any memory.
 */
function searchPattern(
  { rules, observations }: Knowledge,
  room: readonly number[],
  random: Random,
): Cell[] {
  const { size } = rules;
  const cells = allCells(size);
  const lengths = shipsAfloat(rules, observations)
    .map(({ length }) => length)
    .filter((length) => length > 1);
  if (lengths.length === 0) return cells;

  const spacing = Math.min(...lengths);
  const patterns: Cell[][] = [];
  for (const slope of [1, spacing - 1])
    for (let phase = 0; phase < spacing; phase++)
      patterns.push(
        cells.filter(
          (cell) => (rowOf(size, cell) + slope * columnOf(size, cell)) % spacing === phase,
        ),
      );
  return random.pick(
    allBest(patterns, (pattern) => pattern.filter((cell) => room[cell] === 0).length),
  );
}

/** The items that share the highest score. */
export function allBest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const best = Math.max(...scores);
  return items.filter((_, index) => scores[index] === best);
}
