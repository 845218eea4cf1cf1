// Places fleets so crowded that drawing whole layouts at random would never find one.
import type { Random } from '../random';
import { ok, refuse, type Refusal, type Result } from '../result';
import { allPlacements, cellsOf, marginOf, type Cell, type Placement } from './grid';
import type { Rules } from './rules';

/** A place for a ship, with the cells that it would deny to the others. */
export interface Berth {
  readonly placement: Placement;
  readonly cells: readonly Cell[];
  readonly denied: readonly Cell[];
}

/** For each ship of the fleet, its berths. Ships of one length share a list. */
type Choices = readonly (readonly Berth[])[];

/** Counted in berths looked at: a few hundredths of a second. */
const SEARCH_BUDGET = 2_000_000;
const STIRS = 30;

export function berthChoices({ size, touching, fleet }: Rules): Choices {
  const berthsFor = (length: number): Berth[] =>
    allPlacements(size, length).map((placement) => {
      const cells = cellsOf(size, placement, length);
      return { placement, cells, denied: touching ? cells : [...cells, ...marginOf(size, cells)] };
    });
  return byLength(fleet, (ship) => berthsFor(fleet[ship]!.length));
}

function byLength(fleet: Rules['fleet'], make: (ship: number) => readonly Berth[]): Choices {
  const made: (readonly Berth[] | undefined)[] = [];
  return fleet.map(({ length }, ship) => (made[length] ??= make(ship)));
}

/** Counts how many placed ships deny each cell. */
class Occupancy {
  readonly #denials: Int8Array;

  constructor(size: number) {
    this.#denials = new Int8Array(size * size);
  }

  isFree({ cells }: Berth): boolean {
    return cells.every((cell) => this.#denials[cell] === 0);
  }

  mark({ denied }: Berth, change: 1 | -1): void {
    for (const cell of denied) this.#denials[cell]! += change;
  }
}

/** Tries berths in the order given, longest ship first. */
function search({ size, fleet }: Rules, choices: Choices): Berth[] | 'impossible' | 'unknown' {
  const order = [...fleet.keys()].sort((a, b) => fleet[b]!.length - fleet[a]!.length);
  const occupancy = new Occupancy(size);
  const found: Berth[] = [];
  let budget = SEARCH_BUDGET;

  function placeFrom(depth: number, firstBerth: number): boolean {
    const ship = order[depth];
    if (ship === undefined) return true;
    const berths = choices[ship]!;
    // Ships of one length are interchangeable, so each need only look past the last one's berth.
    const twinFollows = choices[order[depth + 1] ?? -1] === berths;
    for (let index = firstBerth; index < berths.length && budget-- > 0; index++) {
      const berth = berths[index]!;
      if (!occupancy.isFree(berth)) continue;
      found[ship] = berth;
      occupancy.mark(berth, 1);
      if (placeFrom(depth + 1, twinFollows ? index + 1 : 0)) return true;
      occupancy.mark(berth, -1);
    }
    return false;
  }

  if (placeFrom(0, 0)) return found;
  return budget > 0 ? 'impossible' : 'unknown';
}

function cannotFit({ size, fleet, touching }: Rules): Refusal | undefined {
  const tooLong = fleet.find(({ length }) => length > size);
  if (tooLong) return refuse('ship-too-long', { ship: tooLong.name, length: tooLong.length, size });
  const cells = fleet.reduce((sum, { length }) => sum + length, 0);
  if (cells > size * size) return refuse('fleet-too-large', { cells, room: size * size });
  // Each ship kept apart claims a strip of water below it and to its right.
  if (!touching && 2 * (cells + fleet.length) > (size + 1) ** 2)
    return refuse('fleet-needs-water', { size });
  return undefined;
}

/** One layout, always the same, or the reason that there is none. */
export function packFleet(rules: Rules): Result<readonly Berth[]> {
  const reason = cannotFit(rules);
  if (reason) return reason;
  const found = search(rules, berthChoices(rules));
  if (typeof found !== 'string') return ok(found);
  return refuse(found === 'impossible' ? 'fleet-cannot-fit' : 'fleet-too-tight', {
    size: rules.size,
  });
}

/** A varied, though not uniform, layout. `packed` is the start if a random search finds none. */
export function repack(
  rules: Rules,
  choices: Choices,
  packed: readonly Berth[],
  random: Random,
): Berth[] {
  const found = search(
    rules,
    byLength(rules.fleet, (ship) => random.shuffled(choices[ship]!)),
  );
  const berths = typeof found === 'string' ? [...packed] : found;
  const occupancy = new Occupancy(rules.size);
  for (const berth of berths) occupancy.mark(berth, 1);
  for (let stir = 0; stir < STIRS; stir++)
    for (const [ship, berth] of berths.entries()) {
      occupancy.mark(berth, -1);
      berths[ship] = random.pick(choices[ship]!.filter((other) => occupancy.isFree(other)));
      occupancy.mark(berths[ship], 1);
    }
  return berths;
}
