import type { GamesPage, OpenedGame, SavedGame, SeatedGame, Turn } from '../../contract/play';
import type { Odds } from '../../core/analysis/odds';
import {
  play,
  publicViewOf,
  sideAtKeyboard,
  viewOf,
  type Game,
  type Move,
} from '../../core/game/game';
import { isRemote, nextMoveOf, shareKeyboard } from '../../core/game/sides';
import { intelOf, type Intel, type View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import type { Cell } from '../../core/rules/grid';
import type { GameStore, StoredGame } from '../store/games';
import type { PlayClock } from './play-clock';

export interface SessionParts {
  readonly games: GameStore;
  readonly clock: PlayClock;
  /** Sets the other seat moving, if it is its turn. */
  readonly drive: (id: string) => void;
  readonly odds: (intel: Intel) => Promise<Odds>;
}

/** Nobody can say which of two people is looking at the screen. */
const isCovered = ({ setup, outcome }: Game): boolean => shareKeyboard(setup.players) && !outcome;

const keyboardView = (game: Game): View => viewOf(game, sideAtKeyboard(game));

/**
 * Plays for whoever is at the keyboard. No game is kept in memory: each call replays the stored
 * one, and commits its move before it returns a view.
 */
export class Session {
  constructor(private readonly parts: SessionParts) {}

  open(id: string): Result<OpenedGame> {
    const stored = this.#load(id);
    if (!stored.ok) return stored;
    const { game } = stored.value;
    const waits = isCovered(game) && !game.setup.sharedScreen;
    return ok(waits ? { covered: publicViewOf(game) } : this.#seat(stored.value));
  }

  takeSeat(turn: Turn): Result<SeatedGame> {
    return this.#inTurn(turn, (stored) => ok(this.#seat(stored)));
  }

  continue(turn: Turn): Result<View> {
    return this.#inTurn(turn, ({ game }) => {
      this.parts.drive(turn.id);
      return ok(keyboardView(game));
    });
  }

  unfinished(page?: Partial<GamesPage>): SavedGame[] {
    return this.parts.games.unfinished(page).map((listed) => {
      const stored = this.#load(listed.id);
      if (!stored.ok) return { ...listed, view: stored };
      const { game } = stored.value;
      return { ...listed, view: ok(isCovered(game) ? publicViewOf(game) : keyboardView(game)) };
    });
  }

  fire(turn: Turn, cells: readonly Cell[]): Result<View> {
    const move = { kind: 'fire', by: turn.side, cells } as const;
    const fired = this.#inTurn(turn, ({ game }) => this.#commit(game, move));
    if (fired.ok) this.parts.drive(turn.id);
    return fired;
  }

  resign(turn: Turn): Result<View> {
    return this.#inTurn(turn, ({ game }) => this.#commit(game, { kind: 'resign', by: turn.side }));
  }

  savePencil(turn: Turn, cells: readonly Cell[]): Result<null> {
    return this.#inTurn(turn, () => {
      this.parts.games.savePencil(turn.id, turn.side, cells);
      return ok(null);
    });
  }

  saveMarks(turn: Turn, cells: readonly Cell[]): Result<null> {
    return this.#inTurn(turn, () => {
      this.parts.games.saveMarks(turn.id, { side: turn.side, move: turn.move, cells: [...cells] });
      return ok(null);
    });
  }

  /** The game is marked as assisted before the odds are worked out. */
  async hint(turn: Turn): Promise<Result<Odds>> {
    const view = this.#inTurn(turn, ({ game }) => {
      if (isRemote(game.setup.players)) return refuse('bad-request', { detail: 'remote game' });
      return game.moves.at(-1)?.kind === 'hint'
        ? ok(keyboardView(game))
        : this.#commit(game, { kind: 'hint', by: turn.side });
    });
    return view.ok ? ok(await this.parts.odds(intelOf(view.value))) : view;
  }

  #load(id: string): Result<StoredGame> {
    const stored = this.parts.games.load(id);
    // Only a review may show someone else's game, since that notes its fleet as seen.
    return stored.ok && stored.value.someoneElses ? refuse('game-over') : stored;
  }

  #seat({ game, pencil, marked }: StoredGame): SeatedGame {
    this.parts.clock.lap();
    return { view: keyboardView(game), pencil, marked };
  }

  #inTurn<T>({ id, side, move }: Turn, action: (stored: StoredGame) => Result<T>): Result<T> {
    const stored = this.#load(id);
    if (!stored.ok) return stored;
    const { game } = stored.value;
    const current = side === sideAtKeyboard(game) && move === nextMoveOf(game.shots, side);
    return current ? action(stored.value) : refuse('stale-request');
  }

  #commit(game: Game, move: Move): Result<View> {
    const { games, clock } = this.parts;
    const next = play(game, move);
    if (!next.ok) return next;
    games.save(next.value, clock.now(), clock.lap());
    // Whoever moved keeps the view, even if the keyboard is now to change hands.
    return ok(viewOf(next.value, move.by));
  }
}
