// Who was winning: a race between two hunts, each judged only on its own side's shots so far.
import { isPureChance } from '../analysis/pure-chance';
import { firedBy, otherSide, type Level, type Seat, type Side } from '../game/sides';
import type { PublicView } from '../game/view';
import { meanShotsOf, needOf, type Need } from './forecast/need';
import { moversChance } from './forecast/race';
import { readingOf, type Reading } from './forecast/reading';
import { aimOf, levelNearest } from './forecast/skill';

export type PlayedGame = Pick<PublicView, 'rules' | 'players' | 'shots' | 'turn' | 'outcome'>;

/** The game just before a move, or at its end. */
interface Moment {
  /** How many shots had been fired, by both sides. */
  readonly step: number;
  /** The first side's chance of winning. */
  readonly chance: number;
  /** The mean of the shots that each side still needed. */
  readonly shotsNeeded: readonly [number, number];
}

export interface Forecast {
  /** How each side is taken to shoot. Null in a game of pure chance. */
  readonly levels: readonly [Level, Level] | null;
  /** A resignation ends them at the chance that was given up. */
  readonly moments: readonly Moment[];
}

/** Only the last sinking makes a result certain. */
const LEAST_CHANCE = 0.001;

const isAdmiral = (seat: Seat): boolean => seat.kind === 'computer' && seat.level === 'admiral';

/** What `side` needed before each of its moves, by the number of shots that it had fired. */
function huntOf(game: PlayedGame, side: Side): { level: Level; needs: Map<number, Need> } {
  const { rules, players } = game;
  const shots = firedBy(game.shots, side);
  const starts = startsOfMoves(shots);
  const readings: Reading[] = starts.map((start) => readingOf(rules, shots.slice(0, start)));
  const moves = starts.slice(1).map((end, move) => ({
    reading: readings[move]!,
    cells: shots.slice(starts[move], end).map(({ cell }) => cell),
  }));
  const seat = players[side];
  const level = seat.kind === 'computer' ? seat.level : levelNearest(aimOf(rules, moves));
  const hunter = { level, wellHidden: isAdmiral(players[otherSide(side)]) };
  const needs = readings.map((it, move) => [starts[move]!, needOf(rules, it, hunter)] as const);
  return { level, needs: new Map(needs) };
}

/** The index of each move's first shot, and then the number of shots. */
const startsOfMoves = (shots: PlayedGame['shots']): number[] => [
  ...shots.flatMap(({ move }, index) => (move === shots[index - 1]?.move ? [] : [index])),
  shots.length,
];

export function forecastOf(game: PlayedGame): Forecast {
  const { rules, shots } = game;
  const hunts = [huntOf(game, 0), huntOf(game, 1)] as const;
  const moments = startsOfMoves(shots).map((step): Moment => {
    const firstsShots = firedBy(shots.slice(0, step), 0).length;
    const first = hunts[0].needs.get(firstsShots)!;
    const second = hunts[1].needs.get(step - firstsShots)!;
    const shotsNeeded = [meanShotsOf(first), meanShotsOf(second)] as const;
    if (first.hits === 0 || second.hits === 0)
      return { step, shotsNeeded, chance: Number(first.hits === 0) };
    const chance =
      (shots[step]?.by ?? game.turn) === 0
        ? moversChance(rules, first, second)
        : 1 - moversChance(rules, second, first);
    return {
      step,
      shotsNeeded,
      chance: Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance)),
    };
  });
  return { levels: isPureChance(rules) ? null : [hunts[0].level, hunts[1].level], moments };
}

export const lastChanceOf = ({ moments }: Forecast): number => moments.at(-1)!.chance;

/** One move, by the moments on either side of it. */
export interface Swing {
  readonly before: Moment;
  readonly after: Moment;
}

export const swingsOf = ({ moments }: Forecast): Swing[] =>
  moments.slice(1).map((after, move) => ({ before: moments[move]!, after }));

/** A smaller gain turns nothing. */
const LEAST_GAIN = 0.05;

/** The move that did most for the side that ended ahead, since it was last behind. */
export function turningPointOf(forecast: Forecast): Swing | null {
  const towards = lastChanceOf(forecast) >= 0.5 ? 1 : -1;
  const gainOf = ({ before, after }: Swing): number => towards * (after.chance - before.chance);
  const swings = swingsOf(forecast);
  const lastBehind = swings.findLastIndex(({ before }) => towards * (before.chance - 0.5) < 0);
  const [greatest] = swings.slice(Math.max(0, lastBehind)).sort((a, b) => gainOf(b) - gainOf(a));
  return greatest && gainOf(greatest) >= LEAST_GAIN ? greatest : null;
}
