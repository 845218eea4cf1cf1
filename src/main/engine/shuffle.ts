import { allPlacements, cellsOf, marginOf, type Cell, type Placement } from './grid';
import type { Layout } from './placement';
import type { Random } from './random';
import { ok, refuse, type Result } from './result';
import type { Rules } from './rules';

/** A place for a ship, with the cells that it would deny to the others. */
interface Berth {
  readonly placement: Placement;
  readonly cells: readonly Cell[];
  readonly denied: readonly Cell[];
}

/** Sea Battle, the tightest standard fleet, takes about 4,000 draws on average. */
const MAX_DRAWS = 200_000;

function berthsFor({ size, touching }: Rules, length: number): Berth[] {
  return allPlacements(size, length).map((placement) => {
    const cells = cellsOf(size, placement, length);
    return { placement, cells, denied: touching ? cells : [...cells, ...marginOf(size, cells)] };
  });
}

/** Any clash redraws the whole fleet, which makes every legal layout equally likely. */
export function randomLayout(rules: Rules, random: Random): Result<Layout> {
  const choices = rules.fleet.map(({ length }) => berthsFor(rules, length));
  const denied = new Uint8Array(rules.size ** 2);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    denied.fill(0);
    const layout: Placement[] = [];
    for (const berths of choices) {
      const berth = random.pick(berths);
      if (berth.cells.some((cell) => denied[cell])) break;
      for (const cell of berth.denied) denied[cell] = 1;
      layout.push(berth.placement);
    }
    if (layout.length === choices.length) return ok(layout);
  }
  return refuse('fleet-too-tight', 'This fleet is too tight to place on its board.');
}
