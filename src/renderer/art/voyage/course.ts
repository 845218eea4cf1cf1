// The route across the chart. A place on it is a number: 2.5 is half way through the third sea.
import type { Mission } from '../../../core/voyage/mission';
import { line, spread, transformPoint, type Point } from '../geometry/shapes';
import { SEAS } from './seas';

interface Position {
  readonly x: number;
  readonly y: number;
  /** The heading, in degrees clockwise from east. */
  readonly turn: number;
}

const WAYPOINTS = SEAS.flatMap(({ waypoints }) => waypoints);

/** The Catmull-Rom spline through the waypoints, `along` of them from the first. */
function spline(along: number): Point {
  const [index, t] = [Math.floor(along), along % 1];
  const weights = [
    -t * (1 - t) ** 2,
    2 - 5 * t ** 2 + 3 * t ** 3,
    t + 4 * t ** 2 - 3 * t ** 3,
    -(t ** 2) * (1 - t),
  ];
  return weights.reduce<Point>(
    ([x, y], weight, step) => {
      const nearest = Math.min(Math.max(index + step - 1, 0), WAYPOINTS.length - 1);
      const [px, py] = WAYPOINTS[nearest] ?? [0, 0];
      return [x + (px * weight) / 2, y + (py * weight) / 2];
    },
    [0, 0],
  );
}

/** A sea's waypoints are about equally far apart, so equal steps of `place` are too. */
export function pointAt(place: number): Point {
  const along = SEAS.reduce((sum, { waypoints }, sea) => {
    const stretches = waypoints.length - (sea === SEAS.length - 1 ? 1 : 0);
    return sum + stretches * Math.min(Math.max(place - sea, 0), 1);
  }, 0);
  return spline(along);
}

export function positionAt(place: number): Position {
  const [[x, y], [aheadX, aheadY]] = [pointAt(place), pointAt(place + 0.001)];
  return { x, y, turn: (Math.atan2(aheadY - y, aheadX - x) * 180) / Math.PI };
}

const isOnName = ([x, y]: Point): boolean =>
  SEAS.some(({ middle }) => Math.abs(middle[0] - x) < 155 && Math.abs(middle[1] - y) < 62);

/** Beside a ship that lies at `place`: to the north, unless a sea's name is written there. */
export function abeamOf(place: number): Point {
  const at = positionAt(place);
  const northwards = Math.abs(at.turn) < 90 ? -54 : 54;
  const north = transformPoint([0, northwards], at);
  return isOnName(north) ? transformPoint([0, -northwards], at) : north;
}

/** Each sea's missions are spread evenly over its part of the route. */
export function placeOf<Stop extends Pick<Mission, 'sea'>>(
  mission: Stop,
  missions: readonly Stop[],
): number {
  const neighbours = missions.filter(({ sea }) => sea === mission.sea);
  return mission.sea - 1 + (neighbours.indexOf(mission) + 0.5) / neighbours.length;
}

/** Places close enough together for straight lines between them to pass for the curve. */
export const placesBetween = (from: number, to: number): number[] => [
  from,
  ...spread(from, to, Math.ceil((to - from) * 80)),
  to,
];

export const track = (from: number, to: number): string =>
  line(placesBetween(from, to).map(pointAt));
