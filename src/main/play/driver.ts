import type { Events } from '../../contract/operations';
import type { PlayEvents } from '../../contract/play';
import { play, sideAtKeyboard, viewOf, type Game } from '../../core/game/game';
import type { Level } from '../../core/game/sides';
import { intelOf } from '../../core/game/view';
import type { MoveRequest } from '../../core/opponents/choose';
import { refuse, unwrap, type Refusal } from '../../core/result';
import type { Cell } from '../../core/rules/grid';
import type { GameStore } from '../store/games';
import type { Write } from '../store/write-guard';
import type { PlayClock } from './play-clock';

export interface DriverParts {
  readonly games: GameStore;
  readonly write: Write;
  readonly clock: PlayClock;
  readonly think: (request: MoveRequest) => Promise<readonly Cell[]>;
  readonly tell: <Name extends keyof PlayEvents>(name: Name, payload: Events[Name]) => void;
  /** Logs an error, and says what it means to the player. */
  readonly report: (error: unknown) => Refusal;
}

/** Makes the moves of the seat that is not at this keyboard, and tells the window once each is saved. */
export class GameDriver {
  readonly #driving = new Set<string>();
  #closed = false;

  constructor(private readonly parts: DriverParts) {}

  /** Goes on until the turn is back at the keyboard. It never rejects, and a second call does nothing. */
  async drive(id: string): Promise<void> {
    if (this.#driving.has(id)) return;
    this.#driving.add(id);
    const { tell, write, report } = this.parts;
    try {
      for (let due = this.#due(id); due; due = this.#due(id)) {
        const next = await this.#think(...due);
        if (this.#closed) return;
        if (!next) {
          tell('gameStalled', { id, cause: refuse('opponent-failed') });
          return;
        }
        await write(() => this.#commit(next));
      }
    } catch (error) {
      tell('gameStalled', { id, cause: report(error) });
    } finally {
      this.#driving.delete(id);
    }
  }

  /** Drops any move that is being thought of. It is made when its game is next continued. */
  close(): void {
    this.#closed = true;
  }

  /** The game and the level that is to move in it, if the computer is. */
  #due(id: string): [Game, Level] | undefined {
    if (this.#closed) return undefined;
    const stored = this.parts.games.load(id);
    if (!stored.ok) return undefined;
    const { game } = stored.value;
    const seat = game.setup.players[game.turn];
    return seat.kind === 'computer' && !game.outcome ? [game, seat.level] : undefined;
  }

  /** The game after the computer's move, or nothing if it made no legal one. */
  async #think(game: Game, level: Level): Promise<Game | undefined> {
    const { seed, habits, expects } = game.setup;
    try {
      const intel = intelOf(viewOf(game, game.turn));
      const cells = await this.parts.think({ level, seed, intel, habits, expects });
      return unwrap(play(game, { kind: 'fire', by: game.turn, cells }));
    } catch (error) {
      if (!this.#closed) this.parts.report(error);
      return undefined;
    }
  }

  #commit({ setup, moves }: Game): void {
    const { games, clock, tell } = this.parts;
    // While the computer thought, the player may have taken a hint, resigned or deleted the game.
    const [current] = this.#due(setup.id) ?? [];
    const move = moves.at(-1);
    if (!current || !move) return;
    const next = unwrap(play(current, move));
    games.save(next, clock.now(), clock.lap());
    tell('gameChanged', viewOf(next, sideAtKeyboard(next)));
  }
}
