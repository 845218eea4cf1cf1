// Names as people type them: of players, presets and ships.
import { ARSENAL, LIMITS, QUICK, rulesKey, type Rules } from './rules';

/** Stored in English, and translated for display. */
export const DEFAULT_NAMES = { player: 'Player', friend: 'Friend' };

const INVISIBLE = /^[\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** Empty if nothing would show. It can be longer than what was typed: see `isTooLong`. */
export const tidyName = (name: string): string =>
  INVISIBLE.test(name) ? '' : name.normalize().replace(/\s+/g, ' ').trim();

/** Normalising splits some letters in two, so a name that fitted its box may not fit once tidied. */
export const isTooLong = (tidied: string): boolean => tidied.length > LIMITS.nameLength;

export const sameName = (a: string, b: string): boolean =>
  a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

/** `name`, or else the first of "name (2)", "name (3)" and so on that is not taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  let unused = name;
  for (let number = 2; taken.some((other) => sameName(other, unused)); number++)
    unused = `${name} (${number})`;
  return unused;
}

/** The rule sets whose names were once free for house rules. */
const BUILT_IN_LATER = [QUICK, ARSENAL];

/**
 * What a game's rules are listed as. House rules that were made in an earlier release may bear the
 * name of a rule set that was built in later, and get a number unless they play like it.
 */
export function distinctName(rules: Rules): string {
  const namesake = BUILT_IN_LATER.find(({ name }) => name === rules.name);
  return namesake && rulesKey(namesake) !== rulesKey(rules)
    ? unusedName(rules.name, [namesake.name])
    : rules.name;
}
