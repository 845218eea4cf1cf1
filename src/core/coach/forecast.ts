// Who was winning: a race between two hunts, each judged only on its own side's shots so far.
import type { Graded } from '../analysis/grading';
import {
  ARSENAL,
  firesSalvos,
  isArmed,
  isPureChance,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  QUICK,
  rulesKey,
  SALVO,
  type Rules,
} from '../rules/rules';
import { recordBefore, type BattleRecord } from '../game/arsenal';
import { firedBy, isAdmiral, otherSide, type Level, type Side } from '../game/sides';
import type { PublicView } from '../game/view';
import { meanShotsOf, remainingShotsOf, type RemainingShots } from './forecast/remaining-shots';
import { remainingTurnsOf } from './forecast/remaining-turns';
import { moversChance } from './forecast/race';
import { huntProgressOf } from './forecast/progress';
import type { Hunter } from './forecast/features';
import { levelShown } from './rank';

export type PlayedGame = Pick<PublicView, 'rules' | 'players' | 'shots' | 'weaponsUsed' | 'turn'>;

/** The game just before a move, or at its end. */
interface Moment {
  /** How many steps of the review had gone by: plain shots, and whole weapons. */
  readonly step: number;
  /** The first side's chance of winning. */
  readonly chance: number;
  /** The mean of the shots, or turns with weapons, that each side still needed. */
  readonly shotsNeeded: readonly [number, number];
}

export interface Forecast {
  /** How each side is taken to shoot. Null in a game of pure chance. */
  readonly levels: readonly [Level, Level] | null;
  /** A resignation ends them at the chance that was given up. */
  readonly moments: readonly Moment[];
}

/** Why a game has no forecast. */
export type NoForecast = 'uncalibrated' | 'too-few-shots';

/** The rules under which `npm run bench -- forecast` finds it true to about 5 points. */
const CALIBRATED = [QUICK, CLASSIC, ARSENAL, SALVO, BATTLE_BOATS_MIXED].map(rulesKey);

/** In a game of pure chance it is exact, unless salvos or weapons make each hunt depend on the other. */
const isCalibrated = (rules: Rules): boolean =>
  isPureChance(rules) && !isArmed(rules) && !rules.playerFleet && !rules.objective
    ? !firesSalvos(rules)
    : CALIBRATED.includes(rulesKey(rules));

/** Only the last sinking makes a result certain. */
const LEAST_CHANCE = 0.001;

/** What a side needed before each of its moves, by the number of shots that it had fired. */
export type RemainingByMove = ReadonlyMap<number, RemainingShots>;

export const remainingByMove = (
  rules: Rules,
  shots: PlayedGame['shots'],
  hunter: Hunter,
): RemainingByMove =>
  new Map(
    startsOfMoves(shots).map((start) => [
      start,
      remainingShotsOf(rules, huntProgressOf(rules, shots.slice(0, start)), hunter),
    ]),
  );

/** The index of each move's first shot, and then the number of shots. */
const startsOfMoves = (shots: PlayedGame['shots']): number[] => [
  ...shots.flatMap(({ move }, index) => (move === shots[index - 1]?.move ? [] : [index])),
  shots.length,
];

function momentOf(
  rules: Rules,
  step: number,
  mover: Side,
  [first, second]: readonly [RemainingShots, RemainingShots],
): Moment {
  const shotsNeeded = [meanShotsOf(first), meanShotsOf(second)] as const;
  if (first.hits === 0 || second.hits === 0)
    return { step, shotsNeeded, chance: Number(first.hits === 0) };
  const chance =
    mover === 0 ? moversChance(rules, first, second) : 1 - moversChance(rules, second, first);
  return { step, shotsNeeded, chance: Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance)) };
}

export function momentsOf(
  { rules, shots, turn }: Pick<PlayedGame, 'rules' | 'shots' | 'turn'>,
  needs: readonly [RemainingByMove, RemainingByMove],
): Moment[] {
  return startsOfMoves(shots).map((step) => {
    const firstsShots = firedBy(shots.slice(0, step), 0).length;
    const remaining = [needs[0].get(firstsShots)!, needs[1].get(step - firstsShots)!] as const;
    return momentOf(rules, step, shots[step]?.by ?? turn, remaining);
  });
}

/** The number and the side of each attack, sonar included, in order. */
export const attacksIn = ({ shots, weaponsUsed }: BattleRecord): [move: number, by: Side][] =>
  [...new Map([...shots, ...weaponsUsed].map(({ move, by }) => [move, by]))].sort(
    ([a], [b]) => a - b,
  );

/** Each side's hunt also depends on the other's, which takes away its weapons. */
function armedMomentsOf(game: PlayedGame, hunterOf: (side: Side) => Hunter): Moment[] {
  return [...attacksIn(game), [Infinity, game.turn] as const].map(([move, by], step) => {
    const needs = (side: Side): RemainingShots =>
      remainingTurnsOf(game.rules, recordBefore(game, move), side, hunterOf(side));
    return momentOf(game.rules, step, by, [needs(0), needs(1)]);
  });
}

/** `assessments` are the review's, of each side's shots. A person plays at the level that theirs show. */
export function forecastOf(
  game: PlayedGame,
  assessments: readonly [readonly Graded[], readonly Graded[]],
): Forecast | NoForecast {
  const { rules, players, shots } = game;
  if (!isCalibrated(rules)) return 'uncalibrated';
  const [first, second] = players.map((seat, side) => {
    if (seat.kind === 'computer') return seat.level;
    // All levels play a game of pure chance alike.
    if (isPureChance(rules)) return 'cadet';
    return levelShown(rules, assessments[side]!);
  });
  if (!first || !second) return 'too-few-shots';
  const levels = [first, second] as const;
  const hunterOf = (side: Side): Hunter => ({
    level: levels[side],
    wellHidden: isAdmiral(players[otherSide(side)]),
  });
  const needs = (side: Side): RemainingByMove =>
    remainingByMove(rules, firedBy(shots, side), hunterOf(side));
  return {
    levels: isPureChance(rules) ? null : levels,
    moments: isArmed(rules)
      ? armedMomentsOf(game, hunterOf)
      : momentsOf(game, [needs(0), needs(1)]),
  };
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

/** Once a side's chance is further than this above even, the game has already turned its way. */
const IN_DOUBT = 0.1;

/** The move that did most for the side that ended ahead, since it was last behind and while the game was in doubt. */
export function turningPointOf(forecast: Forecast): Swing | null {
  const towards = lastChanceOf(forecast) >= 0.5 ? 1 : -1;
  const gainOf = ({ before, after }: Swing): number => towards * (after.chance - before.chance);
  const swings = swingsOf(forecast);
  const lastBehind = swings.findLastIndex(({ before }) => towards * (before.chance - 0.5) < 0);
  const [greatest] = swings
    .slice(Math.max(0, lastBehind))
    .filter(({ before }) => towards * (before.chance - 0.5) <= IN_DOUBT)
    .sort((a, b) => gainOf(b) - gainOf(a));
  return greatest && gainOf(greatest) >= LEAST_GAIN ? greatest : null;
}
