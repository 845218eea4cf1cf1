import type { AdmiralsPart } from '../../contract/ending';
import type { Setup } from '../../core/game/game';
import { otherSide, type Side } from '../../core/game/sides';
import { recognitionOf } from '../../core/opponents/admiral/recognition';
import { admiralMean } from '../../core/opponents/trial';
import { serve } from '../workers/serve';

/** Admiral hunts until it has searched this many cells: five times on a 10×10 board. */
const CELLS_SEARCHED = 500;

const api = {
  admiralsPart: ({ rules, layouts, habits }: Setup, side: Side): AdmiralsPart => ({
    shots: admiralMean(
      rules,
      layouts[otherSide(side)],
      Math.floor(CELLS_SEARCHED / rules.size ** 2),
    ),
    recognised: recognitionOf(rules, habits, layouts[side]),
  }),
};
export type AdmiralWorker = typeof api;

serve(api);
