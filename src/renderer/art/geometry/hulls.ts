import { line, merge, mirrored, spread, type Point } from './shapes';

export type HullKind =
  'carrier' | 'battleship' | 'cruiser' | 'destroyer' | 'submarine' | 'patrol' | 'boat';

/** Tried in order, so that a Patrol Boat is not taken for a plain boat. */
const BY_NAME: readonly (readonly [RegExp, HullKind])[] = [
  [/carrier/i, 'carrier'],
  [/cruiser/i, 'cruiser'],
  [/battleship|dreadnought/i, 'battleship'],
  [/destroyer|frigate|corvette/i, 'destroyer'],
  [/\bsub(marine)?\b|\bu-?boat/i, 'submarine'],
  [/patrol|torpedo|gunboat/i, 'patrol'],
  [/boat/i, 'boat'],
];

const BY_LENGTH: readonly HullKind[] = ['boat', 'patrol', 'cruiser', 'battleship'];

/** The drawing for a ship: by its name where that is known, otherwise by its length. */
export function hullKind(name: string, length: number): HullKind {
  const named = BY_NAME.find(([pattern]) => pattern.test(name));
  return named?.[1] ?? BY_LENGTH[length - 1] ?? 'carrier';
}

/** A hull along y = 0, bow to the right, at 100 units a cell. */
export interface Hull {
  length: number;
  width: number;
  /** Half the hull's greatest breadth. */
  beam: number;
  /** The size of fittings: smaller on short ships. */
  scale: number;
  /** Half-breadths from stern to bow. */
  stations: Point[];
}

/** One end of a hull: its share of the length, and a taper from 0.2 (blunt) to 1 (sharp). */
interface End {
  share: number;
  taper: number;
  /** Below 1, the curve is cut short by a flat transom. */
  reach?: number;
}

const LINES: Record<HullKind, { beam: number; stern: End; bow: End }> = {
  carrier: { beam: 30, stern: { share: 0.15, taper: 0.3 }, bow: { share: 0.22, taper: 0.7 } },
  battleship: { beam: 34, stern: { share: 0.3, taper: 0.45 }, bow: { share: 0.38, taper: 0.85 } },
  cruiser: { beam: 29, stern: { share: 0.3, taper: 0.4 }, bow: { share: 0.4, taper: 0.9 } },
  destroyer: {
    beam: 26,
    stern: { share: 0.25, taper: 1, reach: 0.55 },
    bow: { share: 0.4, taper: 0.95 },
  },
  submarine: { beam: 23, stern: { share: 0.42, taper: 0.9 }, bow: { share: 0.16, taper: 0.5 } },
  patrol: {
    beam: 32,
    stern: { share: 0.35, taper: 1, reach: 0.42 },
    bow: { share: 0.42, taper: 0.7 },
  },
  boat: {
    beam: 35,
    stern: { share: 0.35, taper: 1, reach: 0.5 },
    bow: { share: 0.5, taper: 0.75 },
  },
};

const SCALES = [0.68, 0.82, 0.94, 1];
const MARGIN = 7;
const STEPS = 24;

/** Points from amidships out to one end, as [distance, half-breadth], closer where it curves most. */
function curve({ taper, reach = 1 }: End, run: number, beam: number): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = Math.sin((step / STEPS) * (Math.PI / 2));
    return [along * run, beam * (1 - (along * reach) ** 2) ** taper];
  });
}

export function hullOf(kind: HullKind, length: number): Hull {
  const { stern, bow, beam: fullBeam } = LINES[kind];
  const width = length * 100;
  const scale = SCALES[length - 1] ?? 1;
  const beam = fullBeam * scale;
  const aftRun = Math.min(width, 400) * stern.share;
  const foreRun = Math.min(width, 450) * bow.share;
  const aft = curve(stern, aftRun, beam).map(([x, y]): Point => [MARGIN + aftRun - x, y]);
  const fore = curve(bow, foreRun, beam).map(([x, y]): Point => [width - MARGIN - foreRun + x, y]);
  return { length, width, beam, scale, stations: [...aft.reverse(), ...fore] };
}

export function outline(hull: Hull): string {
  return mirrored(hull.stations);
}

/** The starboard strip of a hull, from its edge in to a share of its breadth. */
export function flank({ stations }: Hull, inTo: number): string {
  const inner = stations.map(([x, y]): Point => [x, y * inTo]);
  return `${line([...inner, ...[...stations].reverse()])}Z`;
}

/** Fore-and-aft seams, each ending where it meets the side. */
export function planking({ stations, beam }: Hull, count: number): string {
  return merge(spread(-beam, beam, count), (y) => {
    const xs = stations.filter(([, half]) => half >= Math.abs(y)).map(([x]) => x);
    return `M${Math.min(...xs)} ${y}H${Math.max(...xs)}`;
  });
}

/** The hull's half-breadth at a point along it. */
export function breadthAt({ stations }: Hull, x: number): number {
  const index = stations.findIndex(([along]) => along >= x);
  const [before, after] = [stations[index - 1], stations[index]];
  if (!before || !after) return 0;
  return before[1] + ((after[1] - before[1]) * (x - before[0])) / (after[0] - before[0]);
}

/** A deckhouse with chamfered ends, `half` wide each side of the keel. */
export function deckhouse(from: number, to: number, half: number): string {
  const chamfer = Math.min(half * 0.6, (to - from) * 0.35);
  return mirrored([
    [from, half * 0.7],
    [from + chamfer / 2, half],
    [to - chamfer, half],
    [to, half * 0.45],
  ]);
}
