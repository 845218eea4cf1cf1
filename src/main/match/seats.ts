// Who takes part in a game: viewers, who send requests, and drivers, who play the other seats.
import type { PlayEvents } from '../../contract/play';
import type { Game, Move } from '../../core/game/game';
import type { Side } from '../../core/game/sides';
import type { Refusal, Result } from '../../core/result';

/** A screen. It is only ever given the views of its own seats. */
export interface Viewer {
  seatsIn(game: Game): readonly Side[];
  emit<Name extends keyof PlayEvents>(name: Name, payload: PlayEvents[Name]): void;
}

/** What a driver may do with a game. */
export interface DrivenGame {
  /** Nothing, once the game has been deleted. */
  load(): Game | undefined;
  /** Saves the move, and then tells the viewers. */
  play(move: Move): Promise<Result<Game>>;
  /** Tells the viewers that no move is coming until they ask again. */
  stall(cause: Refusal): void;
}

/** Plays a seat that no viewer has. */
export interface SeatDriver {
  /** Called whenever it may be the seat's turn. It never rejects. */
  wake?(id: string, game: DrivenGame): Promise<void>;
  /** For a driver that keeps the game's record itself: saves a viewer's move, in the caller's write. */
  record?(game: Game, move: Move): Result<Game>;
}
