// What to draw for a reason, in cells.
import type { Lead, Reason, Room, Run, ShutOut } from '../../../core/coach/reasons/schema';
import { columnOf, rowOf, stepsBetween, type Cell, type Placement } from '../../../core/rules/grid';
import type { ShipClass } from '../../../core/rules/rules';
import { lengthOf } from './reason-text';

/** `poor` is about the chosen cell, and `better` about the other. */
type Tone = 'poor' | 'better';

export interface Diagram {
  /** Outlined stretches of water. */
  readonly runs: readonly (Run & { readonly tone: Tone })[];
  /** Earlier shots that the reason mentions. */
  readonly rings: readonly { readonly cell: Cell; readonly tone: Tone }[];
  /** Each between two cells that touch. */
  readonly arrows: readonly { readonly from: Cell; readonly to: Cell; readonly tone: Tone }[];
  readonly counts: readonly { readonly cell: Cell; readonly ways: number; readonly tone: Tone }[];
  /** A ship that is too long for its place. */
  readonly ghost?: ShipClass & Placement;
}

const NOTHING: Diagram = { runs: [], rings: [], arrows: [], counts: [] };

const joined = (...parts: Partial<Diagram>[]): Diagram => ({
  runs: parts.flatMap(({ runs = [] }) => runs),
  rings: parts.flatMap(({ rings = [] }) => rings),
  arrows: parts.flatMap(({ arrows = [] }) => arrows),
  counts: parts.flatMap(({ counts = [] }) => counts),
});

const cross = (tone: Tone, ...arms: Run[]): Partial<Diagram> => ({
  runs: arms.filter(({ from, to }) => from !== to).map((arm) => ({ ...arm, tone })),
});

const room = (tone: Tone, cell: Cell, { across, down, ways }: Room): Partial<Diagram> => ({
  ...cross(tone, across, down),
  counts: [{ cell, ways, tone }],
});

const shutOut = (tone: Tone, cell: Cell, { ways, cells }: ShutOut): Partial<Diagram> => ({
  runs: cells.map((near) => ({ from: near, to: near, tone })),
  counts: [{ cell, ways, tone }],
});

/** Rings `shots`, and points to `to` from those that it shares a side with. */
const pointing = (size: number, tone: Tone, shots: Cell[], to: Cell): Partial<Diagram> => ({
  rings: shots.map((cell) => ({ cell, tone })),
  arrows: shots
    .filter((from) => stepsBetween(size, from, to) === 1)
    .map((from) => ({ from, to, tone })),
});

/** Centres the ship on the gap's longer direction, as far as the board's edges allow. */
function ghostIn(size: number, gap: Extract<Reason, { code: 'no-room' }>): ShipClass & Placement {
  const direction = lengthOf(size, gap.across) >= lengthOf(size, gap.down) ? 'across' : 'down';
  const { from } = gap[direction];
  const [start, step] =
    direction === 'across' ? [columnOf(size, from), 1] : [rowOf(size, from), size];
  const overhang = gap.length - lengthOf(size, gap[direction]);
  const shifted = Math.min(Math.max(start - Math.floor(overhang / 2), 0), size - gap.length);
  return { name: gap.ship, length: gap.length, direction, cell: from + (shifted - start) * step };
}

export function diagramOf(size: number, reason: Reason): Diagram {
  const { cell, better } = reason;
  const rings = ({ hits }: Lead): Partial<Diagram> => ({
    rings: hits.map((hit) => ({ cell: hit, tone: 'better' })),
  });
  const rooms = [
    'here' in reason ? room('poor', cell, reason.here) : {},
    'there' in reason ? room('better', better, reason.there) : {},
  ];
  switch (reason.code) {
    case 'damaged-ship':
    case 'short-salvo':
      return joined(pointing(size, 'better', [reason.hit], better));
    case 'tangle':
      return joined(pointing(size, 'better', reason.hits, better));
    case 'open-end':
    case 'off-line': {
      const line = [...reason.hits, better];
      return joined(cross('better', { from: Math.min(...line), to: Math.max(...line) }), {
        ...pointing(size, 'better', reason.hits, better),
        rings: [],
      });
    }
    case 'wrong-side':
    case 'within-reach':
      return joined(...rooms, rings(reason.there));
    // Here the better cell may have the fewer ways, so their counts would mislead.
    case 'tight-fit':
    case 'weaker-lead':
      return { ...joined(...rooms, rings(reason.there)), counts: [] };
    case 'touching':
      return {
        ...NOTHING,
        rings: [{ cell: reason.hit, tone: 'poor' }],
        arrows: [{ from: reason.hit, to: cell, tone: 'poor' }],
      };
    case 'ruled-out':
      return joined({ runs: [{ from: cell, to: cell, tone: 'poor' }] });
    case 'no-room':
      return { ...joined(cross('poor', reason.across, reason.down)), ghost: ghostIn(size, reason) };
    case 'beside-miss':
      return joined(...rooms, { ...pointing(size, 'poor', reason.misses, cell), arrows: [] });
    case 'keeping-apart':
      return joined(
        shutOut('poor', cell, reason.byCell),
        shutOut('better', better, reason.byBetter),
      );
    default:
      return joined(...rooms);
  }
}
