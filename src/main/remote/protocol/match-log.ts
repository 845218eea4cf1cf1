// The match log: every message of a remote game, as one app stores it. game-from-log.ts derives the
// game from it. The field names are stored, and must not change.
import * as z from 'zod';
import { CONNECTION_MODES } from '../../../contract/remote';
import {
  disputeSchema,
  friendSchema,
  hexSchema,
  idSchema,
  stopReasonSchema,
} from '../../../core/game/schemas';
import { layoutSchema, rulesSchema } from '../../../core/rules/schemas';
import { messageSchema, type Message, type MessageOf } from './frames';

const secretsSchema = z.object({ layout: layoutSchema, salt: hexSchema, coin: hexSchema });

export const matchLogSchema = z.object({
  id: idSchema,
  rules: rulesSchema,
  /** Only earlier releases wrote it. It shows whether the player had chosen the internet. */
  reach: z.enum(CONNECTION_MODES).optional(),
  player: friendSchema,
  friend: friendSchema,
  /** The player offered it, as a rematch or a challenge. It is removed once the friend accepts. */
  rematch: z.literal(true).optional(),
  /** Null until the player's fleet is placed. */
  secrets: secretsSchema.nullable(),
  sent: z.array(messageSchema),
  received: z.array(messageSchema),
  /** The friend has said that the player's fleet arrived. */
  acknowledged: z.boolean(),
  /** What the friend did that stopped the game for good. The message to blame is not kept. */
  fault: disputeSchema.nullable(),
  /** Why else it cannot go on, until the two records are next found to agree. */
  stopped: stopReasonSchema.nullable(),
});

export type Secrets = z.infer<typeof secretsSchema>;
export type MatchLog = Readonly<z.infer<typeof matchLogSchema>>;
export type MatchLogHeader = Pick<MatchLog, 'id' | 'rules' | 'player' | 'friend' | 'rematch'>;

export const createMatchLog = (opening: MatchLogHeader): MatchLog => ({
  ...opening,
  secrets: null,
  sent: [],
  received: [],
  acknowledged: false,
  fault: null,
  stopped: null,
});

export const messagesOfKind = <Kind extends Message['kind']>(
  messages: readonly Message[],
  ...kinds: Kind[]
): MessageOf<Kind>[] =>
  messages.filter((it): it is MessageOf<Kind> => kinds.some((kind) => kind === it.kind));

export const hasMessage = (messages: readonly Message[], kind: Message['kind']): boolean =>
  messages.some((message) => message.kind === kind);

/** The player's fleet is sent at the very moment that the game ends. */
export const hasEnded = ({ sent }: MatchLog): boolean => hasMessage(sent, 'reveal');

export const isUnderWay = (log: MatchLog): boolean => !hasEnded(log) && !log.fault && !log.stopped;

/** The player's offer, which the friend has yet to accept. */
export const isOffer = (log: MatchLog): boolean =>
  log.rematch === true && log.received.length === 0 && isUnderWay(log);

/** No more messages are due: each app has the other's fleet, or the friend has deleted the game. */
export const isComplete = (log: MatchLog): boolean =>
  log.stopped === 'deleted'
    ? hasEnded(log)
    : log.acknowledged && hasMessage(log.received, 'reveal');
