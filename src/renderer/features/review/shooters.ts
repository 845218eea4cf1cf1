import type { AssessedShot, Review } from '../../../contract/review';
import type { Side } from '../../../core/game/sides';

/** One side of a reviewed game. */
export interface Gunner {
  readonly side: Side;
  readonly name: string;
  readonly colour: string;
  readonly shots: readonly AssessedShot[];
}

export const gunnersOf = ({ shots }: Review, names: readonly [string, string]): Gunner[] =>
  ([0, 1] as const).map((side) => ({
    side,
    name: names[side],
    colour: side === 0 ? 'var(--series-first)' : 'var(--series-second)',
    shots: shots.filter(({ by }) => by === side),
  }));
