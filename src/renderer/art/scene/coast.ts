import { blob, noise, spread, type Point } from '../geometry/shapes';

export interface Island {
  x: number;
  y: number;
  rx: number;
  ry: number;
}

export const ISLANDS: readonly Island[] = [
  { x: 900, y: -30, rx: 330, ry: 170 },
  { x: 1235, y: 78, rx: 34, ry: 20 },
  { x: 1590, y: 1010, rx: 340, ry: 230 },
  { x: 1535, y: 700, rx: 36, ry: 22 },
];

const BAYS = [3, 5, 8, 13, 21, 34, 55];

/** An island's outline `offset` out to sea, or inland if negative. Far contours are smoother. */
export function contour({ x, y, rx, ry }: Island, offset: number): string {
  const corners = spread(0, Math.PI * 2, rx > 40 ? 180 : 28).map((angle): Point => {
    const swell = BAYS.reduce((sum, bays) => {
      const depth = 0.3 / bays ** 0.85 / (1 + (Math.abs(offset) * bays) / 500);
      return sum + depth * Math.sin(angle * bays + noise(x + bays) * 6);
    }, 1);
    return [
      x + (rx * swell + offset) * Math.cos(angle),
      y + (ry * swell + offset) * Math.sin(angle),
    ];
  });
  return blob(corners);
}

/** Roughly how far a point lies from the nearest shore. */
export function offshore([px, py]: Point, islands = ISLANDS): number {
  return Math.min(
    ...islands.map(({ x, y, rx, ry }) => (Math.hypot((px - x) / rx, (py - y) / ry) - 1) * ry),
  );
}
