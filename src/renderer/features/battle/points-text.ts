import { pointsOf } from '../../../core/game/arsenal';
import { rulesOfShooter, sidesFiring } from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import { isArmed } from '../../../core/rules/rules';
import { sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { subjectOf } from './log/entries';

/** Each armed side's points, for a screen reader, while there are weapons to buy. */
export const pointsText = (view: View): string | false =>
  !view.outcome &&
  !view.hunt &&
  sentences(
    ...sidesFiring(view.rules, view.side)
      .filter((side) => isArmed(rulesOfShooter(view.rules, side)))
      .map((side) =>
        translate('spoken.points', { ...subjectOf(view, side), points: pointsOf(view, side) }),
      ),
  );
