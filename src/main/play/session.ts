import type { OpenedGame, SavedGame } from '../../contract/operations';
import type { Odds } from '../../core/analysis/odds';
import { play, seatOf, type Game, type Move } from '../../core/game/game';
import { intelOf, viewOf, type Intel, type View } from '../../core/game/view';
import type { MoveRequest } from '../../core/opponents/choose';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import type { Cell } from '../../core/rules/grid';
import type { GamesPage, GameStore } from '../store/games';
import type { Write } from '../store/write-guard';
import { PlayClock } from './play-clock';

export interface SessionParts {
  readonly games: GameStore;
  readonly write: Write;
  readonly think: (request: MoveRequest) => Promise<readonly Cell[]>;
  readonly odds: (intel: Intel) => Promise<Odds>;
  readonly now: () => number;
  readonly logError: (error: unknown) => void;
}

const seatView = (game: Game): View => viewOf(game, seatOf(game));

/**
 * Plays games on behalf of the renderer. No game is kept in memory: each call replays the
 * stored one, and commits its move before it returns a view.
 */
export class Session {
  readonly clock = new PlayClock(() => this.parts.now());

  constructor(private readonly parts: SessionParts) {}

  open(id: string): Result<OpenedGame> {
    const stored = this.parts.games.load(id);
    if (!stored.ok) return stored;
    // Only a review may show it, since that notes the fleet as seen.
    if (stored.value.someoneElses) return refuse('game-over', 'This game is over.');
    this.clock.lap();
    return ok({ view: seatView(stored.value.game), pencil: stored.value.pencil });
  }

  unfinished(page?: GamesPage): SavedGame[] {
    return this.parts.games.unfinished(page).map((game) => {
      const stored = this.parts.games.load(game.id);
      return { ...game, view: stored.ok ? ok(seatView(stored.value.game)) : stored };
    });
  }

  fire(id: string, cells: readonly Cell[]): Result<View> {
    return this.#withGame(id, (game) =>
      this.#commit(game, { kind: 'fire', by: seatOf(game), cells }),
    );
  }

  resign(id: string): Result<View> {
    return this.#withGame(id, (game) => this.#commit(game, { kind: 'resign', by: seatOf(game) }));
  }

  savePencil(id: string, cells: readonly Cell[]): Result<null> {
    return this.#withGame(id, (game) => {
      this.parts.games.savePencil(id, seatOf(game), cells);
      return ok(null);
    });
  }

  /** The game is marked as assisted before the odds are worked out. */
  async hint(id: string): Promise<Result<Odds>> {
    const view = this.#withGame(id, (game) =>
      game.moves.at(-1)?.kind === 'hint'
        ? ok(seatView(game))
        : this.#commit(game, { kind: 'hint', by: seatOf(game) }),
    );
    return view.ok ? ok(await this.parts.odds(intelOf(view.value))) : view;
  }

  /** Has the computer make its move, if one is due. Asking twice gets one move. */
  async reply(id: string): Promise<Result<View>> {
    const stored = this.parts.games.load(id);
    if (!stored.ok) return stored;
    const asked = stored.value.game;
    const mover = asked.setup.players[asked.turn];
    if (asked.outcome || mover.kind !== 'computer') return ok(seatView(asked));

    let move: Move;
    try {
      const intel = intelOf(viewOf(asked, asked.turn));
      const { seed, habits } = asked.setup;
      const cells = await this.parts.think({ level: mover.level, seed, intel, habits });
      move = { kind: 'fire', by: asked.turn, cells };
      unwrap(play(asked, move));
    } catch (error) {
      this.parts.logError(error);
      return refuse('opponent-failed', 'The computer failed to make its move. The game is saved.');
    }
    // The game may have been resigned, deleted or answered while the computer thought.
    return this.parts.write(() =>
      this.#withGame(id, (game) =>
        game.outcome || game.shots.length > asked.shots.length
          ? ok(seatView(game))
          : this.#commit(game, move),
      ),
    );
  }

  #withGame<T>(id: string, action: (game: Game) => Result<T>): Result<T> {
    const stored = this.parts.games.load(id);
    return stored.ok ? action(stored.value.game) : stored;
  }

  #commit(game: Game, move: Move): Result<View> {
    const next = play(game, move);
    if (!next.ok) return next;
    this.parts.games.save(next.value, this.parts.now(), this.clock.lap());
    // Whoever moved keeps the view, even if the keyboard is now to change hands.
    return ok(viewOf(next.value, seatOf(game)));
  }
}
