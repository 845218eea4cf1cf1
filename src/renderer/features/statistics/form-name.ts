import type { ShotFigures } from '../../../contract/statistics';
import { dateAndTime } from '../../../locales/format';
import { rulesName, translate } from '../../../locales/translate';

/** The name of some rules, with a date if a changed preset gave that name to others among `all`. */
export const rulesVariantName = (
  all: readonly ShotFigures[],
  { id, rules, lastPlayedAt }: ShotFigures,
): string =>
  all.some((other) => other.rules === rules && other.id !== id)
    ? translate('statistics.rules-as-of', { rules, date: dateAndTime(lastPlayedAt) })
    : rulesName(rules);
