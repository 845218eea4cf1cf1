import * as z from 'zod';
import type { Odds } from '../core/analysis/odds';
import { levelSchema, sideSchema } from '../core/game/schemas';
import type { PublicView, View } from '../core/game/view';
import type { Refusal, Result } from '../core/result';
import type { Cell } from '../core/rules/grid';
import { cellsSchema, layoutSchema, nameSchema, rulesSchema } from '../core/rules/schemas';
import { game, takes } from './operation';
import { firstSchema } from './settings';

/** A game as the person at the keyboard has it. */
export interface SeatedGame {
  readonly view: View;
  readonly pencil: readonly Cell[];
  /** The cells chosen so far for the next salvo. */
  readonly marked: readonly Cell[];
}

/** Between two people at one keyboard, both fleets stay covered until one takes their seat. */
export type OpenedGame = SeatedGame | { readonly covered: PublicView };

/** Who asks, and before which of their own moves: see `nextMoveOf`. A late request changes nothing. */
const turn = game.extend({ side: sideSchema, move: z.int().min(0) });
export type Turn = z.output<typeof turn>;

const cellsInTurn = turn.extend({ cells: cellsSchema });

/** A game's place in the order of play. Its id settles a tie. */
export interface PlayOrder {
  readonly order: number;
  readonly id: string;
}

export interface SavedGame extends PlayOrder {
  readonly playedAt: number;
  /** Without a fleet, if two people are playing it. */
  readonly view: Result<View | PublicView>;
}

/** Each game in a page is replayed on the main thread. */
const LONGEST_PAGE = 100;

/** Up to `limit` games: the latest, or the nearest on one side of a place. */
const gamesPage = z.strictObject({
  limit: z.int().min(1).max(LONGEST_PAGE).default(LONGEST_PAGE),
  from: z
    .strictObject({ order: z.int(), id: z.string(), towards: z.enum(['older', 'newer']) })
    .optional(),
});
export type GamesPage = z.output<typeof gamesPage>;

export const playOperations = {
  startGame: takes(
    z.strictObject({
      rules: rulesSchema,
      level: levelSchema,
      first: firstSchema,
      layout: layoutSchema,
    }),
  ).gives<OpenedGame>(),
  startTwoPlayer: takes(
    z.strictObject({
      rules: rulesSchema,
      names: z.tuple([nameSchema, nameSchema]),
      first: firstSchema,
      layouts: z.tuple([layoutSchema, layoutSchema]),
      sharedScreen: z.boolean().optional(),
    }),
  ).gives<OpenedGame>(),
  unfinishedGames: takes(gamesPage).gives<SavedGame[]>(),
  openGame: takes(game).gives<OpenedGame>(),
  takeSeat: takes(turn).gives<SeatedGame>(),
  /** Sets the other seat moving, if it had stopped, and gives the game as it now stands. */
  continueGame: takes(turn).gives<View>(),
  fire: takes(cellsInTurn).gives<View>(),
  resign: takes(turn).gives<View>(),
  hint: takes(turn).gives<Odds>(),
  savePencil: takes(cellsInTurn).gives<null>(),
  saveMarks: takes(cellsInTurn).gives<null>(),
};

export interface PlayEvents {
  /** The other seat has moved. */
  gameChanged: View;
  /** The other seat could not move, and waits for `continueGame`. */
  gameStalled: { readonly id: string; readonly cause: Refusal };
}
