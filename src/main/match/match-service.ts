import { isDeepStrictEqual } from 'node:util';
import type { Reply, Request } from '../../contract/operations';
import type {
  GameRequest,
  GamesPage,
  MatchOperation,
  OpenedGame,
  SavedGame,
  SeatedGame,
} from '../../contract/play';
import type { Advice } from '../../core/coach/reasons/advice';
import {
  activeSeat,
  huntViewOf,
  isStale,
  play,
  publicViewOf,
  viewOf,
  withFleet,
  type Game,
  type Move,
} from '../../core/game/game';
import { couldHunt } from '../../core/game/hunt';
import { modeOf, MODES } from '../../core/game/mode';
import { firedBy, movesOf, PLAYER, type Seat, type Side } from '../../core/game/sides';
import { knowledgeOf, type Knowledge, type View } from '../../core/game/view';
import { ok, refuse, type Result } from '../../core/result';
import { bareAttack } from '../../core/rules/weapons';
import type { GameStore, StoredGame } from '../store/games';
import { notesOf } from '../store/notes';
import type { Write } from '../store/write-guard';
import type { PlayClock } from './play-clock';
import type { SeatDriver, Viewer } from './seats';

export interface MatchDeps {
  readonly games: GameStore;
  readonly write: Write;
  readonly clock: PlayClock;
  readonly advise: (knowledge: Knowledge) => Promise<Advice>;
  /** The player wants to go on firing after any loss, and not only in a challenge. */
  readonly alwaysHunts: () => boolean;
  readonly drivers: Partial<Record<Seat['kind'], SeatDriver>>;
}

export type MatchHandlers = {
  readonly [Name in MatchOperation]: (
    request: Request<Name>,
  ) => Name extends 'openGame' ? Reply<Name> : Reply<Name> | Promise<Reply<Name>>;
};

/** A stored game, and the seat from which a viewer sees it now. */
type Seated = StoredGame & { readonly side: Side };

const seatOf = (viewer: Viewer, game: Game): Side | undefined =>
  activeSeat(game, viewer.seatsIn(game));

/** Fleets stay hidden while either of two people could be looking at the screen. */
const isCovered = (viewer: Viewer, game: Game): boolean =>
  viewer.seatsIn(game).length > 1 && !game.outcome;

/** The view to go on playing by. */
const viewToPlay = (game: Game, side: Side): View =>
  game.hunt?.open ? huntViewOf(game) : viewOf(game, side);

/**
 * Opens, moves and resigns every kind of game. No game is kept in memory: each request replays the
 * stored one, and a move is saved before anyone hears of it.
 */
export class MatchService {
  readonly #viewers = new Set<Viewer>();

  constructor(private readonly deps: MatchDeps) {}

  /** The viewer is sent each change to its games from now on, and makes its requests by the result. */
  connect(viewer: Viewer): MatchHandlers {
    const { games, write, advise } = this.deps;
    this.#viewers.add(viewer);
    const current = <T>(request: GameRequest, action: (seated: Seated) => Result<T>): Result<T> => {
      const seated = this.#load(viewer, request.id);
      if (!seated.ok) return seated;
      const { game, side } = seated.value;
      const stale = request.side !== side || isStale(game, side, request.revision);
      return stale ? refuse('stale-request') : action(seated.value);
    };
    const change = <T>(
      request: GameRequest,
      action: (seated: Seated) => Result<T>,
    ): Promise<Result<T>> => write(() => current(request, action));
    // A move that was meant for the battle must not be made in the hunt that has since opened.
    const move = <T>(
      request: GameRequest,
      action: (seated: Seated) => Result<T>,
    ): Promise<Result<T>> =>
      change(request, (seated) =>
        request.revision <= (seated.game.hunt?.from ?? -1) ? refuse('game-over') : action(seated),
      );

    return {
      unfinishedGames: (page) => ok(this.#unfinished(viewer, page)),
      openGame: ({ id }) => this.#open(viewer, id),
      deployFleet: (request) => write(() => this.#deploy(viewer, request)),
      takeSeat: (request) => current(request, (seated) => ok(this.#seat(seated))),
      continueGame: (request) =>
        current(request, ({ game, side }) => {
          this.#wake(game);
          return ok(viewOf(game, side));
        }),
      fire: (request) =>
        move(request, ({ game, side }) =>
          this.#move(viewer, game, { kind: 'fire', by: side, ...bareAttack(request) }),
        ),
      resign: (request) =>
        move(request, ({ game, side }) => this.#move(viewer, game, { kind: 'resign', by: side })),
      // The game is marked as assisted before the odds are worked out.
      hint: async (request) => {
        const view = await move(request, (seated) => this.#takeHint(viewer, seated));
        return view.ok ? ok(await advise(knowledgeOf(view.value))) : view;
      },
      savePencil: ({ cells, ...request }) =>
        change(request, ({ side }) => {
          games.notes.savePencil(request.id, side, cells);
          return ok(null);
        }),
      saveMarks: ({ cells, ...request }) =>
        change(request, ({ game, side }) => {
          games.notes.saveMarks(request.id, {
            side,
            move: movesOf(firedBy(game.shots, side)).length,
            cells,
          });
          return ok(null);
        }),
    };
  }

  disconnect(viewer: Viewer): void {
    this.#viewers.delete(viewer);
  }

  /** Sends each viewer of a saved game its own view. Whoever made the move has it as their reply. */
  publish(game: Game, mover?: Viewer): void {
    for (const viewer of this.#viewers) {
      const side = seatOf(viewer, game);
      if (side !== undefined && viewer !== mover) viewer.emit('gameChanged', viewOf(game, side));
    }
  }

  #load(viewer: Viewer, id: string): Result<Seated> {
    const stored = this.deps.games.load(id);
    if (!stored.ok) return stored;
    // Only a review may show someone else's game, since that notes its fleet as seen.
    if (stored.value.someoneElses) return refuse('game-over');
    // A request may have waited for the database while its viewer was disconnected.
    const side = this.#viewers.has(viewer) ? seatOf(viewer, stored.value.game) : undefined;
    return side === undefined ? refuse('no-such-game') : ok({ ...stored.value, side });
  }

  /** A damaged game is listed with its fault. */
  #unfinished(viewer: Viewer, page: GamesPage): SavedGame[] {
    return this.deps.games.unfinished(page).flatMap((listed): SavedGame[] => {
      const seated = this.#load(viewer, listed.id);
      if (!seated.ok) return seated.code === 'no-such-game' ? [] : [{ ...listed, view: seated }];
      const { game, side } = seated.value;
      return [
        {
          ...listed,
          view: ok(isCovered(viewer, game) ? publicViewOf(game) : viewToPlay(game, side)),
        },
      ];
    });
  }

  #open(viewer: Viewer, id: string): Result<OpenedGame> {
    const seated = this.#load(viewer, id);
    if (!seated.ok) return seated;
    const { game } = seated.value;
    const needsHandover = isCovered(viewer, game) && !MODES[modeOf(game.setup)].sharedScreen;
    return ok(needsHandover ? { covered: publicViewOf(game) } : this.#seat(seated.value));
  }

  #seat({ game, side, notes }: Seated): SeatedGame {
    this.deps.clock.lap();
    const { pencil, marked } = notesOf(notes, side, game.shots);
    return { view: viewToPlay(game, side), pencil, marked: game.hunt ? [] : marked };
  }

  #deploy(viewer: Viewer, { id, layout }: Request<'deployFleet'>): Result<View> {
    const seated = this.#load(viewer, id);
    if (!seated.ok) return seated;
    const { game, side } = seated.value;
    // A request whose reply was lost is made again.
    if (!isCovered(viewer, game) && isDeepStrictEqual(game.setup.layouts[side], layout))
      return ok(viewOf(game, side));
    const next = withFleet(game, side, layout);
    if (!next.ok) return next;
    this.deps.games.saveSetup(next.value.setup);
    this.publish(next.value, viewer);
    return ok(viewOf(next.value, side));
  }

  #takeHint(viewer: Viewer, { game, side }: Seated): Result<View> {
    if (!MODES[modeOf(game.setup)].hints) return refuse('bad-request', { detail: 'no hints' });
    const last = game.moves.at(-1);
    if (last?.kind === 'hint' && last.by === side) return ok(viewToPlay(game, side));
    return this.#move(viewer, game, { kind: 'hint', by: side });
  }

  #move(viewer: Viewer, game: Game, move: Move): Result<View> {
    const next = this.#driverOf(game)?.record?.(game, move) ?? this.#save(game, move);
    if (!next.ok) return next;
    this.publish(next.value, viewer);
    if (move.kind === 'fire') this.#wake(next.value);
    if (game.hunt) return ok(huntViewOf(next.value));
    // The reply is the mover's view, even if it is now the other person's turn at this keyboard.
    return ok(viewOf(next.value, move.by));
  }

  #save(game: Game, move: Move): Result<Game> {
    const { games, clock } = this.deps;
    const played = play(game, move);
    const next = played.ok && !game.hunt ? this.#withHunt(played.value) : played;
    if (!next.ok) return next;
    if (game.hunt) games.saveHunt(next.value);
    else games.save(next.value, clock.now(), clock.lap());
    return next;
  }

  /** A hunt opens with the move that loses the game, so that no view between shows the fleet. */
  #withHunt(game: Game): Result<Game> {
    const { setup, outcome } = game;
    const hunts =
      couldHunt({ ...setup, outcome }) &&
      (MODES[modeOf(setup)].fixedFleet || this.deps.alwaysHunts());
    return hunts ? play(game, { kind: 'hunt', by: PLAYER }) : ok(game);
  }

  #driverOf({ setup }: Game): SeatDriver | undefined {
    return this.deps.drivers[MODES[modeOf(setup)].opponent];
  }

  #wake(game: Game): void {
    const { games, write } = this.deps;
    const { id } = game.setup;
    void this.#driverOf(game)?.wake?.(id, {
      load() {
        const stored = games.load(id);
        return stored.ok ? stored.value.game : undefined;
      },
      play: (move) =>
        write(() => {
          const stored = games.load(id);
          const next = stored.ok ? this.#save(stored.value.game, move) : stored;
          if (next.ok) this.publish(next.value);
          return next;
        }),
      stall: (cause) => {
        for (const viewer of this.#viewers)
          if (viewer.seatsIn(game).length > 0) viewer.emit('gameStalled', { id, cause });
      },
    });
  }
}
