import type { Random } from '../random';
import { ok, type Result } from '../result';
import { berthChoices, packFleet, repack, type Berth } from './packing';
import type { Layout } from './placement';
import type { Rules } from './rules';

/** Sea Battle, the tightest standard fleet, takes about 4,000 draws on average. */
const MAX_DRAWS = 200_000;

/** Any clash redraws the whole fleet, which makes every legal layout equally likely. */
function drawUniformly(
  size: number,
  choices: readonly (readonly Berth[])[],
  random: Random,
): Berth[] | undefined {
  const denied = new Uint8Array(size ** 2);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    denied.fill(0);
    const drawn: Berth[] = [];
    for (const berths of choices) {
      const berth = random.pick(berths);
      if (berth.cells.some((cell) => denied[cell])) break;
      for (const cell of berth.denied) denied[cell] = 1;
      drawn.push(berth);
    }
    if (drawn.length === choices.length) return drawn;
  }
  return undefined;
}

/** Uniform over whole layouts, unless the board is so crowded that they must be searched for. */
export function randomLayout(rules: Rules, random: Random): Result<Layout> {
  const choices = berthChoices(rules);
  const placeable = choices.every((berths) => berths.length > 0);
  let berths = placeable ? drawUniformly(rules.size, choices, random) : undefined;
  if (!berths) {
    const packed = packFleet(rules);
    if (!packed.ok) return packed;
    berths = repack(rules, choices, packed.value, random);
  }
  return ok(berths.map(({ placement }) => placement));
}
