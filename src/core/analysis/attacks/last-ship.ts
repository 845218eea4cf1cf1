// Expectimax for the end of a game: exact turns to sink one ship that has few places left.
import { aimsOf, weaponsInHand } from '../../game/armoury';
import type { Knowledge } from '../../game/view';
import type { Cell } from '../../rules/grid';
import { POINTS_PER_SHOT, usesWeapon, WEAPONS, type Attack } from '../../rules/weapons';
import type { SlotChance } from './slot-odds';

const MOST_SLOTS = 10;
const MOST_CELLS = 20;
/** More points than these change nothing so near the end. */
const MOST_POINTS = 24;
/** Counted in attacks considered. */
const BUDGET = 60_000;

const SUNK = -1;

/** An attack, by those of its cells that the ship could lie in, each as a bit. */
interface Play {
  readonly kind: 'pattern' | 'torpedo' | 'sonar';
  readonly price: number;
  readonly bits: readonly number[];
  readonly mask: number;
}

interface Aimed {
  readonly attack: Attack;
  readonly cells: readonly Cell[];
}

/**
 * For each of the `attacks`, the turns to expect if it is made now and the rest is played perfectly,
 * with no weapon lost. Nothing, if that is too much work.
 */
export function turnsToSinkLast(
  knowledge: Knowledge,
  slots: readonly SlotChance[],
  attacks: readonly Aimed[],
): number[] | undefined {
  const cells = [...new Set(slots.flatMap(({ unhit }) => unhit))];
  if (slots.length === 0 || slots.length > MOST_SLOTS || cells.length > MOST_CELLS)
    return undefined;
  const bitsOf = (some: readonly Cell[]): number[] =>
    some.filter((cell) => cells.includes(cell)).map((cell) => 1 << cells.indexOf(cell));
  const playOf = ({ attack, cells: covered }: Aimed): Play => {
    const { kind, price } = usesWeapon(attack)
      ? WEAPONS[attack.weapon]
      : ({ kind: 'pattern', price: -POINTS_PER_SHOT } as const);
    const bits = bitsOf(covered);
    return { kind, price, bits, mask: union(bits) };
  };

  const plays = [
    ...cells.map((cell) => ({ attack: { cells: [cell] }, cells: [cell] })),
    ...weaponsInHand(knowledge).flatMap(({ weapon }) =>
      aimsOf(knowledge.rules.size, cells, weapon).map((aim) => ({ ...aim, attack: aim.use })),
    ),
  ].map(playOf);
  const search = new LastShipSearch(
    slots.map(({ unhit, chance }) => ({ mask: union(bitsOf(unhit)), chance })),
    plays.filter((play, index) => !plays.some((other, at) => outdoes(other, play, at < index))),
  );
  const points = Math.min(knowledge.arsenal?.points ?? 0, MOST_POINTS);
  const everySlot = (1 << slots.length) - 1;
  const turns = attacks.map((attack) => search.turnsWith(playOf(attack), everySlot, 0, points));
  return search.work > BUDGET ? undefined : turns;
}

const union = (bits: readonly number[]): number => bits.reduce((all, bit) => all | bit, 0);

/** Whether `play` does all that `other` does, for no more. Of two that are equal, the earlier wins. */
function outdoes(play: Play, other: Play, isEarlier: boolean): boolean {
  if (play.kind !== other.kind || play.price > other.price || other.mask & ~play.mask) return false;
  if (play.mask !== other.mask) return play.kind === 'pattern';
  return play.bits[0] === other.bits[0] && (isEarlier || play.price < other.price);
}

/** A position is the slots still `live`, as bits, the cells `hit` since the start, and the points. */
class LastShipSearch {
  work = 0;
  readonly #known = new Map<number, number>();

  constructor(
    private readonly slots: readonly { readonly mask: number; readonly chance: number }[],
    private readonly plays: readonly Play[],
  ) {}

  turnsWith({ kind, price, bits, mask }: Play, live: number, hit: number, points: number): number {
    const outcomes: { struck: number; live: number; chance: number }[] = [];
    let total = 0;
    for (let index = 0; index < this.slots.length; index++) {
      if (!(live & (1 << index))) continue;
      const slot = this.slots[index]!;
      const left = slot.mask & ~hit;
      let struck = kind === 'torpedo' ? (bits.find((bit) => bit & left) ?? 0) : mask & left;
      if (kind === 'sonar') struck = Math.sign(struck);
      else if (struck === left) struck = SUNK;
      let outcome = outcomes.find((it) => it.struck === struck);
      if (!outcome) outcomes.push((outcome = { struck, live: 0, chance: 0 }));
      outcome.live |= 1 << index;
      outcome.chance += slot.chance;
      total += slot.chance;
    }

    let turns = kind === 'sonar' ? 0 : 1;
    for (const { struck, live: fitting, chance } of outcomes)
      if (struck !== SUNK)
        turns +=
          (chance / total) *
          this.#leastTurns(fitting, kind === 'sonar' ? hit : hit | struck, points - price);
    return turns;
  }

  #leastTurns(live: number, hit: number, points: number): number {
    const key = (points * 2 ** MOST_CELLS + hit) * 2 ** MOST_SLOTS + live;
    let least = this.#known.get(key);
    if (least !== undefined) return least;
    let possible = 0;
    for (const [index, { mask }] of this.slots.entries())
      if (live & (1 << index)) possible |= mask & ~hit;

    least = Infinity;
    for (const play of this.plays) {
      if (play.price > points || !(play.mask & possible)) continue;
      if (least === 1 || this.work++ > BUDGET) break;
      least = Math.min(least, this.turnsWith(play, live, hit, points));
    }
    this.#known.set(key, least);
    return least;
  }
}
