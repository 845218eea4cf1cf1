// Everything that the protocol derives by hashing.
import { createHash } from 'node:crypto';
import type { Layout } from '../../../core/rules/placement';
import { canonicalRules, type Rules } from '../../../core/rules/rules';
import { layoutSchema, rulesSchema } from '../../../core/rules/schemas';
import { messageSchema, type Message } from './frames';

/** SHA-256 of a JSON list. The first item names the purpose, for domain separation. */
export const hash = (purpose: string, ...values: unknown[]): string =>
  createHash('sha256')
    .update(JSON.stringify([`battleship ${purpose}`, ...values]))
    .digest('hex');

export interface GameTerms {
  readonly id: string;
  readonly rules: Rules;
}

// Parsing trims names, and puts the fields of a layout or a message in one order.
const termsOf = ({ id, rules }: GameTerms): unknown[] => [
  id,
  canonicalRules(rulesSchema.parse(rules)),
];

/** A seat is named by the `key` of whoever sits in it. */
export const fleetHash = (terms: GameTerms, key: string, layout: Layout, salt: string): string =>
  hash('fleet', ...termsOf(terms), key, layoutSchema.parse(layout), salt);

export const coinHash = (terms: GameTerms, key: string, coin: string): string =>
  hash('coin', ...termsOf(terms), key, coin);

export const digestOf = (terms: GameTerms, messages: readonly Message[]): string =>
  hash(
    'messages',
    ...termsOf(terms),
    messages.map((message) => messageSchema.parse(message)),
  );

/** Shaped as a version 8 UUID, so that both apps can name a game without asking each other. */
export const gameIdAfter = (source: string): string =>
  hash('game', source).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');

/**
 * The mDNS label. It is new for each listener, and only someone who knows both keys can tell whose
 * it is.
 */
export const mdnsLabel = (nonce: string, listener: string, caller: string): string =>
  nonce + hash('label', nonce, listener, caller).slice(0, 24);
