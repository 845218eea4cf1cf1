import * as z from 'zod';
import type { Advice } from '../core/coach/reasons/advice';
import { levelSchema, sideSchema } from '../core/game/schemas';
import type { PublicView, View } from '../core/game/view';
import type { Refusal, Result } from '../core/result';
import type { Cell } from '../core/rules/grid';
import {
  cellsSchema,
  layoutSchema,
  nameSchema,
  rulesSchema,
  weaponUseSchema,
} from '../core/rules/schemas';
import { byGameId, defineOperation } from './operation';
import { firstMoverSchema } from './settings';

/** A game as the person at the keyboard has it. */
export interface SeatedGame {
  readonly view: View;
  readonly pencil: readonly Cell[];
  /** The cells chosen so far for the next salvo. */
  readonly marked: readonly Cell[];
}

/** Between two people at one keyboard, both fleets stay covered until one takes their seat. */
export type OpenedGame = SeatedGame | { readonly covered: PublicView };

/** Who asks, and the revision of the view that they saw. A late request changes nothing. */
const gameRequest = byGameId.extend({ side: sideSchema, revision: z.int().min(0) });
export type GameRequest = z.output<typeof gameRequest>;

const cellsRequest = gameRequest.extend({ cells: cellsSchema });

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
const MAX_PAGE_SIZE = 100;

/** Up to `limit` games: the latest, or the nearest on one side of a place. */
const gamesPage = z.strictObject({
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(MAX_PAGE_SIZE),
  from: z
    .strictObject({ order: z.int(), id: z.string(), towards: z.enum(['older', 'newer']) })
    .optional(),
});
export type GamesPage = z.output<typeof gamesPage>;

const matchOperations = {
  unfinishedGames: defineOperation(gamesPage).returns<SavedGame[]>(),
  openGame: defineOperation(byGameId).returns<OpenedGame>(),
  /** For a game whose view has `unplaced` sides. */
  deployFleet: defineOperation(byGameId.extend({ layout: layoutSchema })).returns<View>(),
  takeSeat: defineOperation(gameRequest).returns<SeatedGame>(),
  /** Sets the other seat moving, if it had stopped, and gives the game as it now stands. */
  continueGame: defineOperation(gameRequest).returns<View>(),
  fire: defineOperation(cellsRequest.or(gameRequest.extend(weaponUseSchema.shape))).returns<View>(),
  resign: defineOperation(gameRequest).returns<View>(),
  hint: defineOperation(gameRequest).returns<Advice>(),
  savePencil: defineOperation(cellsRequest).returns<null>(),
  saveMarks: defineOperation(cellsRequest).returns<null>(),
};

/** What any viewer may ask of a game that it has a seat in. */
export type MatchOperation = keyof typeof matchOperations;

export const playOperations = {
  startGame: defineOperation(
    z.strictObject({
      rules: rulesSchema,
      level: levelSchema,
      first: firstMoverSchema,
      layout: layoutSchema,
    }),
  ).returns<OpenedGame>(),
  startTwoPlayer: defineOperation(
    z.strictObject({
      rules: rulesSchema,
      names: z.tuple([nameSchema, nameSchema]),
      first: firstMoverSchema,
      layouts: z.tuple([layoutSchema, layoutSchema]),
      sharedScreen: z.boolean().optional(),
    }),
  ).returns<OpenedGame>(),
  ...matchOperations,
};

export interface PlayEvents {
  /** The other seat has moved. */
  gameChanged: View;
  /** The other seat could not move, and waits for `continueGame`. */
  gameStalled: { readonly id: string; readonly cause: Refusal };
}
