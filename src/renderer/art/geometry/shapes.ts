/** Builders of SVG path data. Outlines wind clockwise, so many can share one path. */

export type Point = readonly [x: number, y: number];

/** Where a shape drawn about the origin goes. `turn` is in degrees, clockwise. */
export interface Transform {
  x: number;
  y?: number;
  scale?: number;
  turn?: number;
}

const ORIGIN: Transform = { x: 0 };

export function transformPoint([x, y]: Point, at: Transform): Point {
  const angle = ((at.turn ?? 0) * Math.PI) / 180;
  const cos = Math.cos(angle) * (at.scale ?? 1);
  const sin = Math.sin(angle) * (at.scale ?? 1);
  return [at.x + x * cos - y * sin, (at.y ?? 0) + x * sin + y * cos];
}

function pair([x, y]: Point): string {
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}

export function line(points: readonly Point[], at = ORIGIN): string {
  return `M${points.map((point) => pair(transformPoint(point, at))).join('L')}`;
}

export function polygon(points: readonly Point[], at = ORIGIN): string {
  return `${line(points, at)}Z`;
}

/** Reads `x y, x y, …`, which keeps long outlines short in source. */
export function points(list: string): Point[] {
  return list.split(',').map((entry) => {
    const [x = 0, y = 0] = entry.trim().split(/\s+/).map(Number);
    return [x, y];
  });
}

/** A shape symmetric about the keel, from its half-widths listed aft to fore. */
export function mirrored(half: readonly Point[], at = ORIGIN): string {
  const port = half.map(([x, y]): Point => [x, -y]);
  return polygon([...port, ...[...half].reverse()], at);
}

export function box(x: number, y: number, width: number, height: number, at = ORIGIN): string {
  const corners: Point[] = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  return polygon(corners, at);
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const arc = `A${pair([rx, ry])} 0 0 1`;
  return `M${pair([x - rx, y])}${arc} ${pair([x + rx, y])}${arc} ${pair([x - rx, y])}Z`;
}

/** A smooth closed curve that rounds off every corner of a polygon. */
export function blob(corners: readonly Point[], at = ORIGIN): string {
  const placed = corners.map((corner) => transformPoint(corner, at));
  const curves = placed.map((corner, index) => {
    const next = placed[(index + 1) % placed.length] ?? corner;
    const middle: Point = [(corner[0] + next[0]) / 2, (corner[1] + next[1]) / 2];
    return { control: pair(corner), end: pair(middle) };
  });
  const start = curves.at(-1)?.end ?? '0 0';
  return `M${start}${curves.map(({ control, end }) => `Q${control} ${end}`).join('')}Z`;
}

/** The centres of `count` equal slots between two positions. */
export function spread(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => from + ((to - from) * (index + 0.5)) / count);
}

/** As many evenly spread positions as fit at least `gap` apart. */
export function every(from: number, to: number, gap: number): number[] {
  return spread(from, to, Math.max(0, Math.floor((to - from) / gap)));
}

/** Each position twice: `offset` to port and to starboard, trained `turn` degrees outboard. */
export function abreast(xs: readonly number[], offset: number, scale = 1, turn = 0): Transform[] {
  return xs.flatMap((x) =>
    [-1, 1].map((side) => ({ x, y: side * offset, scale, turn: side * turn })),
  );
}

export function merge<T>(items: readonly T[], draw: (item: T, index: number) => string): string {
  return items.map(draw).join('');
}

/** A repeatable stand-in for a random number from 0 to 1. */
export function noise(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 3.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** A heap of spray, smoke or fire about the origin, leaning downwind as it rises. */
export function billow(reach: number, lean: number): string {
  const puffs = merge(spread(0, 360, 15), (turn, n) =>
    oval(
      ...transformPoint([reach * (0.6 + noise(n + reach) * 0.45), 0], { x: -lean, y: -lean, turn }),
      reach * (0.16 + noise(turn + reach) * 0.2),
    ),
  );
  return puffs + oval(-lean, -lean, reach * 0.75);
}
