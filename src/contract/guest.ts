// All that a phone may ask of the computer. docs/developers/phone.md describes the messages.
import * as z from 'zod';
import type { View } from '../core/game/view';
import type { Result } from '../core/result';
import { tidyName } from '../core/rules/names';
import type { Rules } from '../core/rules/rules';
import { nameSchema } from '../core/rules/schemas';
import { defineOperation, noRequest } from './operation';
import { playOperations, type SeatedGame } from './play';
import { SECRET } from './sealed-channel';

const { continueGame, deployFleet, fire, resign, saveMarks, savePencil } = playOperations;

export const guestOperations = {
  ping: defineOperation(noRequest).returns<null>(),
  /** Spends the link. The phone makes its key, so that a lost reply cannot lock it out. */
  join: defineOperation(
    z.strictObject({
      name: z.string().transform(tidyName).pipe(nameSchema),
      key: z.string().regex(SECRET),
    }),
  ).returns<null>(),
  /** Has `seatChanged` sent again. */
  refresh: defineOperation(noRequest).returns<null>(),
  playAgain: defineOperation(noRequest).returns<null>(),
  continueGame,
  deployFleet,
  fire,
  resign,
  saveMarks,
  savePencil,
};

export type GuestOperation = keyof typeof guestOperations;
export type GuestRequest<Name extends GuestOperation> = z.output<
  (typeof guestOperations)[Name]['request']
>;
export type GuestReply<Name extends GuestOperation> = Result<
  Required<(typeof guestOperations)[Name]>['value']
>;

/** What the link shows. `guest` is the seat's name, in a game that has begun. */
export interface Invitation {
  readonly host: string;
  readonly guest: string | null;
  readonly rules: Rules;
}

export interface TakenSeat {
  readonly game: SeatedGame;
  /** Who has chosen Play again, if only one has. */
  readonly rematch: 'host' | 'guest' | null;
}

export interface GuestEvents {
  /** The first message of every connection. */
  seatChanged: Invitation | TakenSeat;
  gameChanged: View;
}

export type HostMessage =
  | { readonly id: number; readonly reply: Result<unknown> }
  | {
      [Name in keyof GuestEvents]: { readonly event: Name; readonly payload: GuestEvents[Name] };
    }[keyof GuestEvents];
