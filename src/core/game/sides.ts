import { isUnopposed } from '../rules/objective';
import { rulesOfSea, type Rules } from '../rules/rules';
import type { Shot } from '../rules/shots';

export type Side = 0 | 1;

/** The sides in a game against the computer. */
export const PLAYER = 0;
export const COMPUTER = 1;
/** Each app records a game between two computers with its own player first. */
export const FRIEND = 1;
/** The side of a guest with a phone. */
export const GUEST = 1;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** The rules as they apply to `side`'s shots: `fleet` is the one that it fires at. */
export const rulesOfShooter = (rules: Rules, side: Side): Rules =>
  rulesOfSea(rules, otherSide(side));

/** The sides that fire, beginning with `first`. */
export const sidesFiring = ({ objective }: Rules, first: Side): Side[] =>
  isUnopposed(objective) ? [PLAYER] : [first, otherSide(first)];

/** The computer's levels, weakest first. */
export const LEVELS = ['cadet', 'lieutenant', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];

/** A person at this keyboard. */
interface Human {
  readonly kind: 'human';
  readonly name: string;
}

/** A person at another computer, known by the public key of their app, in hexadecimal. */
export interface Friend {
  readonly name: string;
  readonly key: string;
}

/** Who makes a side's moves. */
export type Seat =
  | Human
  | { readonly kind: 'computer'; readonly level: Level }
  | ({ readonly kind: 'remote' } & Friend)
  /** A person with a phone or tablet, to which this computer serves the game. */
  | { readonly kind: 'guest'; readonly name: string };

export type Seats = readonly [Human, Seat];

/** A shot in a game's record: who fired it, and the number of the move that it was part of. */
export type FiredShot = Shot & { readonly by: Side; readonly move: number };

export const firedBy = <Fired extends { readonly by: Side }>(
  shots: readonly Fired[],
  side: Side,
): Fired[] => shots.filter(({ by }) => by === side);

/** The shots of each move together. */
export const movesOf = (shots: readonly FiredShot[]): FiredShot[][] =>
  [...new Set(shots.map(({ move }) => move))].map((move) =>
    shots.filter((shot) => shot.move === move),
  );

export interface Outcome {
  readonly winner: Side;
  readonly resigned: boolean;
  /** How an objective decided the game, where no fleet was sunk and nobody resigned. */
  readonly ending?: 'target-sunk' | 'out-of-turns' | 'survived';
}

export const isAdmiral = (seat: Seat): boolean =>
  seat.kind === 'computer' && seat.level === 'admiral';

/** How many shots it took to sink a whole fleet, and whether with hints or a known fleet. */
export interface ChallengeScore {
  /** Turns, under rules with weapons. */
  readonly shots: number;
  readonly assisted: boolean;
}

/** Who made a challenge's code. They have no score if the fleet got away from them. */
export interface Sender {
  readonly name: string;
  readonly score: ChallengeScore | null;
}
