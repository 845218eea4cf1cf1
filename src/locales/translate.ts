import { IntlMessageFormat, type PrimitiveType } from 'intl-messageformat';
import { LEVELS, type Level } from '../core/game/sides';
import type { Refusals } from '../core/refusals';
import type { Refusal } from '../core/result';
import type { WeaponName } from '../core/rules/weapons';
import type { en } from './en';
import { currentTranslations } from './locale';
import type { MessageValues } from './message-values';

type MessageKey = keyof typeof en;
type ValuesOf<Key extends MessageKey> = MessageValues<(typeof en)[Key]>;

/** The key of a message that takes no values, for tables of labels. */
export type Label = {
  [Key in MessageKey]: unknown extends ValuesOf<Key> ? Key : never;
}[MessageKey];

type Values = Record<string, unknown>;

/** By locale and text. */
const parsed = new Map<string, IntlMessageFormat>();

/** The keys of each catalogue's built-in names. */
const keysOf = new WeakMap<object, string[]>();

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Keeps text that runs right to left from reordering the figures and words beside it. */
const isolated = (text: string): string =>
  RIGHT_TO_LEFT.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069` : text;

/** The kinds of name that have built-in ones. Those are stored in English, and translated only for display. */
export type NameKind = 'ship' | 'rules' | 'player';

const isBuiltIn = (kind: NameKind, stored: string): boolean =>
  `${kind}-name.${stored}` in currentTranslations().catalogue;

/** For a box in which it can be edited. `storedName` turns it back. */
export const editableName = (kind: NameKind, stored: string): string =>
  isBuiltIn(kind, stored) ? format(`${kind}-name.${stored}`) : stored;

function builtInKeys(kind: NameKind): string[] {
  const { catalogue } = currentTranslations();
  const keys =
    keysOf.get(catalogue) ?? Object.keys(catalogue).filter((key) => key.includes('-name.'));
  keysOf.set(catalogue, keys);
  return keys.filter((key) => key.startsWith(`${kind}-name.`));
}

/** What each built-in name is shown as, by its stored name. */
export const builtInNames = (kind: NameKind): Record<string, string> =>
  Object.fromEntries(
    builtInKeys(kind).map((key) => [key.slice(`${kind}-name.`.length), format(key)]),
  );

/** A name that is typed as it is shown is the built-in one, so that nothing stored depends on the language. */
export const storedName = (kind: NameKind, typed: string): string =>
  Object.entries(builtInNames(kind)).find(([, shown]) => shown === typed)?.[0] ?? typed;

export const shipName = (stored: string): string => isolated(editableName('ship', stored));
export const rulesName = (stored: string): string => isolated(editableName('rules', stored));
export const personName = (stored: string): string => isolated(editableName('player', stored));
export const weaponName = (weapon: WeaponName): string => translate(`weapon.${weapon}`);
export const levelName = (level: Level): string => translate(`level.${level}`);

/** An imported try may be at a mission that this release lacks. */
export function missionText(id: string, part: 'name' | 'idea' | 'lesson'): string {
  const key = `mission.${id}.${part}`;
  if (key in currentTranslations().catalogue) return format(key);
  return part === 'name' ? translate('voyage.title') : '';
}

/** A ship's name in one of its language's own forms, such as a case, or else its gender. */
const shipForm = (stored: string, form: string): string =>
  isBuiltIn('ship', stored)
    ? format(`ship-name.${stored}`, { form })
    : format('ship.made-up', { form, name: isolated(stored) });

/** The same for a level or a person, by the name as it is shown. */
function personForm(shown: string, form: string): string {
  const keys = [...LEVELS.map((level) => `level.${level}`), ...builtInKeys('player')];
  const builtIn = keys.find((key) => format(key) === shown);
  return format(builtIn ?? 'person.made-up', { form, name: shown });
}

const isShip = (value: string): boolean => value === 'ship' || value === 'otherShip';

function displayValue(name: string, value: unknown): PrimitiveType {
  if (typeof value === 'object') return translateRefusal(value as Refusal);
  if (isShip(name)) return shipName(value as string);
  if (name === 'weapon' || name === 'otherWeapon') return weaponName(value as WeaponName);
  return name === 'rules' ? rulesName(value as string) : (value as PrimitiveType);
}

function format(key: string, values: Values = { form: 'name' }): string {
  const { catalogue, locale } = currentTranslations();
  const text = catalogue[key] ?? key;
  if (!text.includes('{')) return text;
  const message =
    parsed.get(locale + text) ?? new IntlMessageFormat(text, locale, {}, { ignoreTag: true });
  parsed.set(locale + text, message);
  const shown = Object.entries(values).map(
    ([name, value]) => [name, displayValue(name, value)] as const,
  );
  const forms = [...text.matchAll(/\{([a-zA-Z]+)_(\w+)/g)].map(([, value = '', form = '']) => {
    const inForm = isShip(value) ? shipForm : personForm;
    return [`${value}_${form}`, inForm(values[value] as string, form)] as const;
  });
  return message.format(Object.fromEntries([...shown, ...forms])) as string;
}

/**
 * A message from the catalogue. Values called `ship`, `otherShip`, `weapon`, `otherWeapon` and
 * `rules` are stored names, and any value may be a refusal: each is put into words here.
 */
export const translate = <Key extends MessageKey>(
  key: Key,
  ...[values]: unknown extends ValuesOf<Key> ? [] : [ValuesOf<Key>]
): string => format(key, values as Values | undefined);

/** Fails to compile unless every refusal has a message, and the values that it needs. */
type Translated<All extends { [Code in keyof Refusals]: ValuesOf<`refusal.${Code}`> }> = keyof All;

export const translateRefusal = ({
  code,
  values,
}: Refusal & { code: Translated<Refusals> }): string =>
  format(`refusal.${code}`, values as Values | undefined);
