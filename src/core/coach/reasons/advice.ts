// Where to fire next, and a reason that the shooter can see on the board.
import { valueAttacks } from '../../analysis/attacks';
import { oddsOfAttacks } from '../../analysis/grade-attacks';
import { allEqual, likeliestOf } from '../../analysis/grading';
import type { Odds } from '../../analysis/odds';
import type { Knowledge } from '../../game/view';
import type { Cell } from '../../rules/grid';
import { targetShip } from '../../rules/objective';
import { openCells, unexplainedContacts } from '../../rules/shots';
import type { Slot } from '../../rules/slots';
import { usesWeapon, type WeaponUse } from '../../rules/weapons';
import { isInDanger } from './attack-evidence';
import { boardFactsOf, hitsFollowedBy, slotsThrough, type BoardFacts } from './board-facts';
import { lineAt } from './damage';

/** Why the first of the best cells is worth a shot. */
type AdviceReason =
  /** The cell and `hits` make an unbroken line, which one ship afloat could cover. */
  | { readonly code: 'line'; readonly hits: readonly Cell[] }
  /** The cell is next to `hit`, whose ship is afloat in every layout, or else in some. */
  | { readonly code: 'afloat' | 'maybe-afloat'; readonly hit: Cell }
  /** The cell is in a sonar contact that no hit explains. */
  | { readonly code: 'contact' }
  /** No open cell has more ways through it for a ship of `length`. */
  | { readonly code: 'room-for-ship'; readonly length: number }
  /** Every layout has a ship there. */
  | { readonly code: 'certain' }
  /** No open cell has more ways through it, counting every ship afloat. */
  | { readonly code: 'room' }
  /** No open cell is likelier to hide `ship`, which alone must sink. */
  | { readonly code: 'target'; readonly ship: string }
  /** Only the odds tell: exact ones, or an estimate. */
  | { readonly code: 'likeliest' | 'estimate' };

interface WeaponAdvice {
  readonly use: WeaponUse;
  /** The open cells under it. */
  readonly cells: readonly Cell[];
  /** The hits that it scores on average, or sonar's chance of a contact. */
  readonly expected: number;
  /** Every ship that carries it has been hit. */
  readonly inDanger: boolean;
}

export interface Advice {
  readonly odds: Odds;
  /** Likeliest first: one for each shot due, but none where a ship cannot be. */
  readonly cells: readonly Cell[];
  /** Null, with no cells, when any shot is as good as another. */
  readonly reason: AdviceReason | null;
  /** The weapon to use in place of a shot, so there are no `cells`. */
  readonly weapon?: WeaponAdvice;
  /** A weapon could be bought, but the points are better kept. */
  readonly save?: true;
}

function followUp(facts: BoardFacts, cell: Cell): AdviceReason | null {
  const hits = lineAt(facts, cell);
  if (facts.isExact && hits.length > 1) return { code: 'line', hits };
  const followed = hitsFollowedBy(facts, cell);
  const live = followed.find((hit) => facts.live.has(hit));
  if (live !== undefined) return { code: 'afloat', hit: live };
  const [hit] = followed;
  return facts.isExact && hit !== undefined ? { code: 'maybe-afloat', hit } : null;
}

function mostRoom(facts: BoardFacts, cell: Cell, open: readonly Cell[]): AdviceReason | null {
  if (!facts.isExact) return null;
  /** A tie with every other cell would be true, and no reason. */
  const leads = (ways: readonly Slot[]): boolean => {
    const counts = open.map((each) => slotsThrough(ways, each).length);
    const own = slotsThrough(ways, cell).length;
    return own === Math.max(...counts) && own > Math.min(...counts);
  };
  if (leads(facts.ways)) return { code: 'room' };
  const ship = facts.afloat.find(({ length }) => {
    const alike = facts.afloat.filter((other) => other.length === length);
    return length > 1 && alike.every(({ slots }) => leads(slots));
  });
  return ship ? { code: 'room-for-ship', length: ship.length } : null;
}

function shotAdvice(
  { rules, observations, due }: Knowledge,
  odds: Odds & { readonly assumesHabit?: true },
): Advice {
  const { chances, exact } = odds;
  const open = openCells(rules, observations);
  const cells: Cell[] = [];
  let left = open.filter((cell) => chances[cell]! > 0);
  while (cells.length < due && left.length > 0) {
    cells.push(likeliestOf(chances, left));
    left = left.filter((cell) => !cells.includes(cell));
  }
  const [first] = cells;
  const isCertain = exact && first !== undefined && chances[first]! > 1 - 1e-9;
  if (first === undefined || (allEqual(chances, open) && !isCertain))
    return { odds, cells: [], reason: null };

  const facts = boardFactsOf(rules, observations);
  const isInContact = unexplainedContacts(observations).some((it) => it.cells.includes(first));
  const ship = targetShip(rules.objective);
  const reason =
    followUp(facts, first) ??
    (isCertain && !odds.assumesHabit ? ({ code: 'certain' } as const) : null) ??
    (ship === undefined ? null : ({ code: 'target', ship } as const)) ??
    (isInContact ? ({ code: 'contact' } as const) : mostRoom(facts, first, open)) ??
    ({ code: exact ? 'likeliest' : 'estimate' } as const);
  return { odds, cells, reason };
}

export function adviceFor(knowledge: Knowledge, odds: Odds): Advice {
  const options = knowledge.arsenal ? valueAttacks(knowledge, odds) : [];
  const [best] = options;
  if (!best || !usesWeapon(best.attack)) {
    const couldBuy = options.some(({ attack }) => usesWeapon(attack));
    return { ...shotAdvice(knowledge, odds), ...(couldBuy && { save: true }) };
  }
  const { cells, expected } = oddsOfAttacks(knowledge, odds)(best);
  const inDanger = isInDanger(knowledge, best.attack.weapon);
  return { odds, cells: [], reason: null, weapon: { use: best.attack, cells, expected, inDanger } };
}
