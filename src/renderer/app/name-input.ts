// A stored name in a box where it can be edited.
import { currentLocale } from '../../locales/locale';
import { editableName, storedName, type NameKind } from '../../locales/translate';

let latest: { typed: string; locale: string } | undefined;

/** What has just been typed is left alone, or "Friend" would be translated on its way to "Friendly". */
export const nameToInput = (kind: NameKind, stored: string): string =>
  currentLocale() === latest?.locale && stored === latest.typed
    ? stored
    : editableName(kind, stored);

export function nameFromInput(kind: NameKind, typed: string): string {
  latest = { typed, locale: currentLocale() };
  return storedName(kind, typed);
}
