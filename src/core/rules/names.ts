// Names as people type them: of players, presets and ships.
import { LIMITS } from './rules';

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
