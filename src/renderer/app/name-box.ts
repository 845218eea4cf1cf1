// A stored name in a box where it can be edited.
import { currentLocale } from '../../locales/locale';
import { editableName, storedName, type Named } from '../../locales/translate';

let latest: { typed: string; locale: string } | undefined;

/** What has just been typed is left alone, or "Friend" would be translated on its way to "Friendly". */
export const toBox = (kind: Named, stored: string): string =>
  currentLocale() === latest?.locale && stored === latest.typed
    ? stored
    : editableName(kind, stored);

export function fromBox(kind: Named, typed: string): string {
  latest = { typed, locale: currentLocale() };
  return storedName(kind, typed);
}
