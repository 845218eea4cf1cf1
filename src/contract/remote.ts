import * as z from 'zod';
import { hexSchema } from '../core/game/schemas';
import type { Friend } from '../core/game/sides';
import type { View } from '../core/game/view';
import type { Refusal } from '../core/result';
import type { Rules } from '../core/rules/rules';
import { layoutSchema, nameSchema, rulesSchema } from '../core/rules/schemas';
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
  'yes',
  'no',
  'must-go',
] as const;

export type ConnectionMode = (typeof CONNECTION_MODES)[number];
export type Phrase = (typeof PHRASES)[number];

/** The state of the connection to one friend. */
export interface FriendStatus {
  readonly presence: 'connecting' | 'away' | 'here';
  /** Why the friend cannot be reached, where more is known than that they are away. */
  readonly trouble: Refusal | null;
  /** The game with the player that the friend has on screen. */
  readonly open: { readonly id: string; readonly underWay: boolean } | null;
  /** The game on the player's screen, if the friend's fleet for it is placed. */
  readonly placedIn: string | null;
  /** The game on the player's screen, if it is their challenge and has yet to be accepted. */
  readonly ownOffer: string | null;
  /** The friend's challenge, until it is answered or withdrawn. */
  readonly offer: { readonly id: string; readonly rules: Rules } | null;
}

export type GameNews =
  | 'joined'
  | 'placed'
  | 'moved'
  | 'turn'
  | 'ended'
  | 'resigned'
  | 'deleted'
  | 'stopped'
  | 'declined';

/** What a friend has done. `id` is the game's, or for a phrase the friend's key. */
export type News = { readonly id: string; readonly friend: Friend } & (
  | { readonly kind: GameNews }
  | { readonly kind: 'offer'; readonly rules: Rules }
  | { readonly kind: 'phrase'; readonly phrase: Phrase }
);

export interface OnlineStatus {
  /** The networks that the app is on. Offline, there are none. */
  readonly networks: readonly { readonly mode: ConnectionMode; readonly trouble: Refusal | null }[];
  /** By key. */
  readonly friends: Readonly<Record<string, FriendStatus>>;
  /** What the player has yet to deal with and cannot see, latest first. */
  readonly news: readonly News[];
}

/** Someone whom the player has met at another computer. */
export interface KnownFriend extends Friend {
  /** Their latest game together, if any is kept. */
  readonly game: string | null;
  /** It has ended, or has been stopped. */
  readonly finished: boolean;
  readonly wins: number;
  readonly losses: number;
  /** How many of those ended with a fleet that has not come for its check. */
  readonly unverified: number;
}

export interface IssuedInvitation {
  readonly code: string;
  /** The id of the game that it will begin. */
  readonly game: string;
  readonly rules: Rules;
  readonly reach: ConnectionMode;
  readonly expiresAt: number;
}

export interface Contacts {
  readonly friends: readonly KnownFriend[];
  /** Those that can still be used. */
  readonly invitations: readonly IssuedInvitation[];
}

const byFriend = z.strictObject({ key: hexSchema });

export const remoteOperations = {
  contacts: defineOperation(noRequest).returns<Contacts>(),
  renameFriend: defineOperation(byFriend.extend({ name: nameSchema })).returns<null>(),
  /** Deletes the unfinished games with them too. */
  removeFriend: defineOperation(byFriend).returns<null>(),

  /** Uses the internet if `internet` asks for it, or the player has asked before. */
  goOnline: defineOperation(z.strictObject({ internet: z.boolean() })).returns<null>(),
  /** Closes every socket. */
  goOffline: defineOperation(noRequest).returns<null>(),
  dismissNews: defineOperation(z.strictObject({ id: z.string().max(64) })).returns<null>(),

  invite: defineOperation(
    z.strictObject({ rules: rulesSchema, reach: z.enum(CONNECTION_MODES) }),
  ).returns<IssuedInvitation>(),
  withdrawInvitation: defineOperation(byGameId).returns<null>(),
  /** Keeps trying until the host answers, or until `stopJoining`. */
  join: defineOperation(z.strictObject({ code: z.string().max(10_000) })).returns<View>(),
  stopJoining: defineOperation(noRequest).returns<null>(),

  /** Returns the game that is offered, or the friend's own offer of the same rules. */
  challengeFriend: defineOperation(byFriend.extend({ rules: rulesSchema })).returns<View>(),
  /** Challenges this game's friend with its rules. */
  rematch: defineOperation(byGameId).returns<View>(),
  acceptOffer: defineOperation(byGameId).returns<View>(),
  declineOffer: defineOperation(byGameId).returns<null>(),

  /** The game is on screen until `leaveRemoteGame`. This goes online. */
  enterRemoteGame: defineOperation(byGameId).returns<null>(),
  leaveRemoteGame: defineOperation(noRequest).returns<null>(),
  placeFleet: defineOperation(byGameId.extend({ layout: layoutSchema })).returns<View>(),
  sayPhrase: defineOperation(byFriend.extend({ phrase: z.enum(PHRASES) })).returns<null>(),
  /** Takes a finished game out of Resume before its ending is acknowledged. The result stays. */
  stopWaiting: defineOperation(byGameId).returns<null>(),
};

export interface RemoteEvents {
  onlineChanged: OnlineStatus;
  /** `onScreen` if it is about the game on screen, and `behind` if the window lacks the focus. */
  newsArrived: { news: News; onScreen: boolean; behind: boolean };
  /** The player has clicked its notification. */
  newsChosen: News;
  /** Why a guest cannot join the invitation to `game`. It is sent to host and guest. */
  joinFailed: { game: string; cause: Refusal };
  /** The player's offer `id` crossed the friend's, which has taken its place. */
  offerReplaced: { id: string; view: View };
}
