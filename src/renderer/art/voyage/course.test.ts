import { expect, test } from 'vitest';
import { MISSIONS } from '../../../core/voyage/missions';
import { offshore } from '../scene/coast';
import { placeOf, positionAt } from './course';
import { SEAS, SHEET } from './seas';

const MARGIN = 60;
const ISLANDS = SEAS.flatMap(({ islands }) => islands);

test.each([
  ['as they are', MISSIONS],
  ['with one more in each sea', [...MISSIONS, ...SEAS.map(({ number }) => ({ sea: number }))]],
])('the missions, %s, lie apart on the sheet and in open water', (_, missions) => {
  const stops = missions.map((mission) => positionAt(placeOf(mission, missions)));
  for (const [index, { x, y }] of stops.entries()) {
    expect(Math.min(x, y, SHEET.width - x, SHEET.height - y)).toBeGreaterThan(MARGIN);
    expect(offshore([x, y], ISLANDS)).toBeGreaterThan(0);
    for (const other of stops.slice(0, index))
      expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(1.5 * MARGIN);
  }
});
