import type { AssessedShot, Review } from '../../../contract/review';
import { shareKeyboard, type Side } from '../../../core/game/sides';
import { playerName } from '../../app/names';

/** One side of a reviewed game. */
export interface Shooter {
  readonly side: Side;
  readonly name: string;
  /** Spoken to as "you", and not by name. */
  readonly you: boolean;
  readonly colour: string;
  readonly shots: readonly AssessedShot[];
}

/** The side that is the reader's. Neither is, between two people or in someone else's game. */
export const yourSide = ({ view, someoneElses }: Review): Side | null =>
  shareKeyboard(view.players) || someoneElses ? null : view.side;

export const shooterOf = (review: Review, side: Side): Shooter => ({
  side,
  name: playerName(review.view.players[side]),
  you: side === yourSide(review),
  colour: side === 0 ? 'var(--series-first)' : 'var(--series-second)',
  shots: review.shots.filter(({ by }) => by === side),
});

/** Each side's shots are counted from 1. */
export const numberOf = (review: Review, shot: AssessedShot): number =>
  shooterOf(review, shot.by).shots.indexOf(shot) + 1;
