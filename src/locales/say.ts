import { IntlMessageFormat, type PrimitiveType } from 'intl-messageformat';
import type { Level } from '../core/game/sides';
import type { Refusals } from '../core/refusals';
import type { Refusal } from '../core/result';
import { en } from './en';
import { currentLocale } from './locale';
import type { MessageValues } from './message-values';

export type MessageKey = keyof typeof en;
type ValuesOf<Key extends MessageKey> = MessageValues<(typeof en)[Key]>;

/** The key of a message that takes no values, for tables of labels. */
export type Label = {
  [Key in MessageKey]: unknown extends ValuesOf<Key> ? Key : never;
}[MessageKey];

const catalogue: Readonly<Record<MessageKey, string>> = en;
const parsed = new Map<MessageKey, IntlMessageFormat>();

/** A built-in name is translated for display only. One that the player made up stays as it is. */
const displayName = (kind: 'ship' | 'rules', stored: string): string =>
  (catalogue as Partial<Record<string, string>>)[`${kind}-name.${stored}`] ?? stored;

export const shipName = (stored: string): string => displayName('ship', stored);
export const rulesName = (stored: string): string => displayName('rules', stored);
export const levelName = (level: Level): string => say(`level.${level}`);

function displayValue(name: string, value: unknown): PrimitiveType {
  if (typeof value === 'object') return sayRefusal(value as Refusal);
  if (name === 'ship' || name === 'otherShip') return shipName(value as string);
  return name === 'rules' ? rulesName(value as string) : (value as PrimitiveType);
}

function format(key: MessageKey, values: object = {}): string {
  const text = catalogue[key];
  if (!text.includes('{')) return text;
  const message =
    parsed.get(key) ?? new IntlMessageFormat(text, currentLocale(), {}, { ignoreTag: true });
  parsed.set(key, message);
  const shown = Object.entries(values).map(
    ([name, value]) => [name, displayValue(name, value)] as const,
  );
  return message.format(Object.fromEntries(shown)) as string;
}

/**
 * A message from the catalogue. Values called `ship`, `otherShip` and `rules` are stored names, and
 * any value may be a refusal: each is put into words here.
 */
export const say = <Key extends MessageKey>(
  key: Key,
  ...[values]: unknown extends ValuesOf<Key> ? [] : [ValuesOf<Key>]
): string => format(key, values as object | undefined);

/** Fails to compile unless every refusal has a message, and the values that it needs. */
type Worded<All extends { [Code in keyof Refusals]: ValuesOf<`refusal.${Code}`> }> = keyof All;

export const sayRefusal = ({ code, values }: Refusal & { code: Worded<Refusals> }): string =>
  format(`refusal.${code}`, values);
