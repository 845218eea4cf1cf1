import { pointsOf } from '../../../core/game/arsenal';
import { otherSide } from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import { isArmed } from '../../../core/rules/rules';
import { sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { subjectOf } from './log/entries';

/** Both sides' points, for a screen reader, while there are weapons to buy. */
export const pointsText = (view: View): string | false =>
  isArmed(view.rules) &&
  !view.outcome &&
  !view.hunt &&
  sentences(
    ...[view.side, otherSide(view.side)].map((side) =>
      translate('spoken.points', { ...subjectOf(view, side), points: pointsOf(view, side) }),
    ),
  );
