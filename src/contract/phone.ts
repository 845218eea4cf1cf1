// How the window hosts a game for a phone. What the phone itself may ask is in guest.ts.
import * as z from 'zod';
import type { View } from '../core/game/view';
import { rulesSchema } from '../core/rules/schemas';
import { byGameId, defineOperation, noRequest } from './operation';

declare module '../core/refusals' {
  interface Refusals {
    'no-private-network': undefined;
    'cannot-serve': { detail: string };
  }
}

export interface LocalNetwork {
  readonly name: string;
  /** This computer's. */
  readonly address: string;
}

export interface SeatStatus {
  /** The latest game. There is none until a phone has joined. */
  readonly game: string | null;
  readonly presence: 'connecting' | 'here' | 'away';
  readonly wantsRematch: boolean;
}

export interface PhoneStatus extends SeatStatus {
  /** Null once it is spent. */
  readonly link: string | null;
  /** Where the page is served. The computer may since have left that network. */
  readonly address: string;
  /** The default route's comes first. */
  readonly networks: readonly LocalNetwork[];
}

export const phoneOperations = {
  /** Serves the page for a game that begins when a phone joins. */
  invitePhone: defineOperation(z.strictObject({ rules: rulesSchema })).returns<PhoneStatus>(),
  /** Serves the page for a saved game. The last phone keeps its seat if it can, or else there is a new link. */
  hostPhoneGame: defineOperation(byGameId).returns<PhoneStatus>(),
  /** Unseats any phone. An address that the computer lacks gives way to its first. */
  newPhoneLink: defineOperation(z.strictObject({ address: z.ipv4() })).returns<PhoneStatus>(),
  /** Returns the game that follows this finished one. */
  phoneRematch: defineOperation(byGameId).returns<View>(),
  stopHosting: defineOperation(noRequest).returns<null>(),
};

export interface PhoneEvents {
  phoneChanged: PhoneStatus;
}
