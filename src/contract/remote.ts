import * as z from 'zod';
import type { View } from '../core/game/view';
import type { Refusal } from '../core/result';
import type { Rules } from '../core/rules/rules';
import { layoutSchema, rulesSchema } from '../core/rules/schemas';
import { byGameId, noRequest, defineOperation } from './operation';

// Both lists are part of the protocol: only ever append to them.
export const CONNECTION_MODES = ['anywhere', 'same-network'] as const;
export const PHRASES = [
  'hello',
  'good-luck',
  'good-shot',
  'close',
  'back-soon',
  'good-game',
] as const;

export type ConnectionMode = (typeof CONNECTION_MODES)[number];
export type Phrase = (typeof PHRASES)[number];

/** The state of the connection to the friend whose game is open. */
export interface FriendStatus {
  readonly presence: 'connecting' | 'away' | 'here';
  /** Why the friend cannot be reached, where more is known than that they are away. */
  readonly trouble: Refusal | null;
  /** The friend has another of their games open. */
  readonly elsewhere: boolean;
  /** That game, if it is a rematch or is under way. */
  readonly offer: { readonly id: string; readonly rules: Rules } | null;
}

/** Someone whom the player has met at another computer, and their latest game together. */
export interface KnownFriend {
  readonly name: string;
  readonly game: string;
  /** It has ended, or has been stopped. */
  readonly finished: boolean;
  readonly wins: number;
  readonly losses: number;
  /** How many of those ended with a fleet that has not come for its check. */
  readonly unverified: number;
}

export const remoteOperations = {
  knownFriends: defineOperation(noRequest).returns<KnownFriend[]>(),
  /**
   * Returns the invitation's code, which is valid until it is used or withdrawn, or the player
   * leaves.
   */
  invite: defineOperation(
    z.strictObject({ rules: rulesSchema, reach: z.enum(CONNECTION_MODES) }),
  ).returns<string>(),
  withdrawInvitation: defineOperation(noRequest).returns<null>(),
  join: defineOperation(z.strictObject({ code: z.string().max(10_000) })).returns<View>(),
  /**
   * Keeps trying to connect to the game's friend until `leaveFriend`. Progress is reported by
   * `friendChanged`.
   */
  meetFriend: defineOperation(byGameId).returns<null>(),
  /** Closes every socket. */
  leaveFriend: defineOperation(noRequest).returns<null>(),
  placeFleet: defineOperation(byGameId.extend({ layout: layoutSchema })).returns<View>(),
  /** Returns the game that the friend offers, or else the one that follows this. */
  rematch: defineOperation(byGameId).returns<View>(),
  sayPhrase: defineOperation(z.strictObject({ phrase: z.enum(PHRASES) })).returns<null>(),
  /** Takes a finished game out of Resume before its ending is acknowledged. The result stays. */
  stopWaiting: defineOperation(byGameId).returns<null>(),
};

export interface RemoteEvents {
  friendJoined: View;
  /**
   * Why a guest cannot join an open invitation. It is sent to host and guest, and is null once the
   * problem is gone.
   */
  joinFailed: Refusal | null;
  friendChanged: FriendStatus;
  friendSaid: Phrase;
  /** The player's offer `id` is gone, and this game has taken its place. */
  offerReplaced: { id: string; view: View };
}
