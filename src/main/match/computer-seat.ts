import { viewOf, type Game } from '../../core/game/game';
import { knowledgeOf } from '../../core/game/view';
import type { MoveRequest } from '../../core/opponents/choose';
import { refuse, type Refusal } from '../../core/result';
import type { Attack } from '../../core/rules/weapons';
import { searchOf } from '../../core/voyage/habits';
import type { DrivenGame, SeatDriver } from './seats';

interface ComputerSeatDeps {
  readonly think: (request: MoveRequest) => Promise<Attack>;
  /** Logs an error, and says what it means to the player. */
  readonly report: (error: unknown) => Refusal;
}

/** What the computer must decide, if it is to move. */
function requestIn(game: Game): MoveRequest | undefined {
  const { players, seed, habits, expects } = game.setup;
  const seat = players[game.turn];
  if (seat.kind !== 'computer' || game.outcome) return undefined;
  return {
    level: seat.level,
    seed,
    knowledge: knowledgeOf(viewOf(game, game.turn)),
    habits,
    expects,
    search: searchOf(game.setup),
  };
}

/** Makes the computer's moves. A move that fails leaves the game as it was, to be asked for again. */
export class ComputerSeat implements SeatDriver {
  readonly #thinking = new Set<string>();
  #closed = false;

  constructor(private readonly deps: ComputerSeatDeps) {}

  async wake(id: string, driven: DrivenGame): Promise<void> {
    if (this.#thinking.has(id)) return;
    this.#thinking.add(id);
    try {
      while (await this.#move(driven));
    } catch (error) {
      driven.stall(this.deps.report(error));
    } finally {
      this.#thinking.delete(id);
    }
  }

  /** Drops any move that is being thought of. It is made when its game is next continued. */
  close(): void {
    this.#closed = true;
  }

  /** Whether it moved. */
  async #move(driven: DrivenGame): Promise<boolean> {
    const game = this.#closed ? undefined : driven.load();
    const request = game && requestIn(game);
    if (!request) return false;
    const attack = await this.deps
      .think(request)
      .catch((error: unknown) => this.#fail(driven, error));
    if (!attack || this.#closed) return false;
    const played = await driven.play({ kind: 'fire', by: game.turn, ...attack });
    // While the computer thought, the player may have resigned or deleted the game.
    if (!played.ok && !['game-over', 'no-such-game'].includes(played.code))
      this.#fail(driven, new Error(`The computer's move was refused: ${played.code}`));
    return played.ok;
  }

  #fail(driven: DrivenGame, error: unknown): undefined {
    if (this.#closed) return;
    this.deps.report(error);
    driven.stall(refuse('opponent-failed'));
  }
}
