// Every frame that one app may send to another, as specified in docs/developers/protocol.md. Hashes
// are taken of parsed values, so the order of the fields here is part of the protocol.
import * as z from 'zod';
import { PHRASES } from '../../../contract/remote';
import { hexSchema, idSchema, stopReasonSchema } from '../../../core/game/schemas';
import { LIMITS } from '../../../core/rules/rules';
import {
  cellSchema,
  cellsSchema,
  layoutSchema,
  nameSchema,
  rulesSchema,
  scanAnswerSchema,
  shotSchema,
  weaponUseSchema,
} from '../../../core/rules/schemas';
import { tidyName } from '../../../core/rules/names';

export const VERSION = 2;
const MAX_FRAME_BYTES = 8192;
/** The largest salvo, or the longest run of a torpedo. */
const MAX_SHOTS = Math.max(LIMITS.ships, LIMITS.largestBoard);

export const messageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('commit'), fleet: hexSchema, coin: hexSchema }),
  z.object({ kind: z.literal('toss'), coin: hexSchema }),
  z.object({ kind: z.literal('fire'), cells: z.array(cellSchema).max(LIMITS.ships) }),
  z.object({ kind: z.literal('weapon'), ...weaponUseSchema.shape }),
  z.object({ kind: z.literal('answer'), shots: z.array(shotSchema).max(MAX_SHOTS) }),
  z.object({ kind: z.literal('scan'), answer: scanAnswerSchema, cells: cellsSchema }),
  z.object({ kind: z.literal('resign') }),
  z.object({ kind: z.literal('reveal'), layout: layoutSchema, salt: hexSchema }),
]);

/** A step of a game. Each side numbers its own from 0, and stores each before it is sent. */
export type Message = Readonly<z.infer<typeof messageSchema>>;
export type MessageOf<Kind extends Message['kind']> = Extract<Message, { kind: Kind }>;

const shows = (name: string): boolean => tidyName(name) !== '';

const gameId = idSchema.lowercase();
const count = z.int().min(0);
const playerName = z.string().transform(tidyName).pipe(nameSchema);
const terms = z.object({
  game: gameId,
  rules: rulesSchema.refine((rules) => [rules, ...rules.fleet].every(({ name }) => shows(name))),
});

const frameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    version: z.literal(VERSION),
    name: playerName,
    key: hexSchema,
    signature: z.hex().length(128),
  }),
  z.object({ type: z.literal('refuse'), reason: z.enum(['used', 'withdrawn']) }),
  z.object({ type: z.literal('welcome'), ...terms.shape }),
  z.object({
    type: z.literal('status'),
    name: playerName,
    open: gameId.nullable(),
    offer: terms.nullable(),
  }),
  z.object({ type: z.literal('sync'), game: gameId, have: count, digest: hexSchema }),
  z.object({ type: z.literal('message'), game: gameId, number: count, body: messageSchema }),
  z.object({
    type: z.literal('stop'),
    game: gameId,
    reason: stopReasonSchema,
  }),
  z.object({ type: z.literal('phrase'), phrase: z.enum(PHRASES) }),
  z.object({ type: z.literal('ping') }),
]);

/** Every version's hello will have these two fields, whatever else changes. */
const otherVersionSchema = z
  .object({ type: z.literal('hello'), version: z.int().refine((version) => version !== VERSION) })
  .transform(({ version }) => ({ type: 'other-version' as const, version }));

export type Frame = z.infer<typeof frameSchema>;
export type FrameOf<Type extends Frame['type']> = Extract<Frame, { type: Type }>;
export type GameFrame = FrameOf<'sync' | 'message' | 'stop'>;
export type IncomingFrame = Frame | z.infer<typeof otherVersionSchema>;

const incomingSchema = frameSchema.or(otherVersionSchema);

export const formatFrame = (frame: Frame): Buffer => Buffer.from(JSON.stringify(frame));

/** Returns undefined for bytes that are too many, or are no frame. */
export function parseFrame(bytes: Buffer): IncomingFrame | undefined {
  if (bytes.length > MAX_FRAME_BYTES) return undefined;
  try {
    return incomingSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}
