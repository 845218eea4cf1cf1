// Answers shots. It knows one fleet, and nothing of turns or of the other side.
import type { Cell } from '../rules/grid';
import { shipsOf, type Layout, type Ship } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { shipsToSink, type Answer, type Observation, type Shot } from '../rules/shots';
import { WEAPONS, type WeaponName } from '../rules/weapons';

/** What a fleet answers to a shot at `cell`, after the `earlier` shots at it. */
export function answerShot(
  { namesHits }: Rules,
  ships: readonly Ship[],
  earlier: readonly Shot[],
  cell: Cell,
): Answer {
  const ship = ships.find(({ cells }) => cells.includes(cell));
  if (!ship) return { answer: 'miss' };
  const damage = earlier.filter((shot) => ship.cells.includes(shot.cell)).length + 1;
  if (damage === ship.length) return { answer: 'sunk', ship: ship.name };
  return namesHits ? { answer: 'hit', ship: ship.name } : { answer: 'hit' };
}

/** Answers `cells` in order. A win is immediate, so what follows the winning shot is never fired. */
export function answerShots(
  rules: Rules,
  layout: Layout,
  cells: readonly Cell[],
  earlier: readonly Shot[] = [],
): Shot[] {
  const ships = shipsOf(rules, layout);
  const shots = [...earlier];
  for (const cell of cells) {
    const answer = answerShot(rules, ships, shots, cell);
    shots.push({ cell, ...answer });
    if (answer.answer === 'sunk' && shipsToSink(rules, shots).length === 0) break;
  }
  return shots.slice(earlier.length);
}

/** Answers an attack on the open `cells`, by plain shots if there is no `weapon`. */
export function answerAttack(
  rules: Rules,
  layout: Layout,
  { cells, weapon }: { readonly cells: readonly Cell[]; readonly weapon?: WeaponName | undefined },
  earlier: readonly Shot[],
): Observation[] {
  const kind = weapon && WEAPONS[weapon].kind;
  if (kind === undefined || kind === 'pattern') return answerShots(rules, layout, cells, earlier);
  const occupied = shipsOf(rules, layout).flatMap((ship) => ship.cells);
  const first = cells.findIndex((cell) => occupied.includes(cell));
  if (kind === 'sonar') return [{ answer: first < 0 ? 'clear' : 'contact', cells }];
  return answerShots(rules, layout, first < 0 ? cells : cells.slice(0, first + 1), earlier);
}
