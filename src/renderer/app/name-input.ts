// Converts between a stored name and the text in its input box.
import { currentLocale } from '../../locales/locale';
import { editableName, storedName, type NameKind } from '../../locales/translate';

let latest: { typed: string; locale: string } | undefined;

/** Text that has just been typed is not translated, or typing "Friendly" would be changed at "Friend". */
export const nameToInput = (kind: NameKind, stored: string): string =>
  currentLocale() === latest?.locale && stored === latest.typed
    ? stored
    : editableName(kind, stored);

export function nameFromInput(kind: NameKind, typed: string): string {
  latest = { typed, locale: currentLocale() };
  return storedName(kind, typed);
}
