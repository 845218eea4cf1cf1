// What players and games are called on screen.
import { atOneKeyboard, MODES } from '../../core/game/mode';
import { otherSide, type Seat } from '../../core/game/sides';
import type { PublicView, View } from '../../core/game/view';
import { distinctName } from '../../core/rules/names';
import { dayName } from '../../locales/format';
import { levelName, missionText, personName, translate } from '../../locales/translate';

export const playerName = (seat: Seat): string =>
  seat.kind === 'computer' ? levelName(seat.level) : personName(seat.name);

/** The choice in a message that words a daily, a challenge and any other game differently. */
export const gameKind = ({ mode }: PublicView): 'daily' | 'challenge' | 'game' =>
  mode === 'daily' || mode === 'challenge' ? mode : 'game';

export function gameTitle(view: PublicView | View, someoneElses = false): string {
  const { rules, players, daily, mode } = view;
  if (view.mission) return missionText(view.mission.id, 'name');
  const reader = 'side' in view ? view.side : view.turn;
  const side = MODES[mode].sharedScreen ? 0 : reader;
  const values = {
    kind: gameKind(view),
    day: daily ? dayName(daily) : '',
    rules: distinctName(rules),
    opponent: playerName(players[otherSide(side)]),
  };
  return atOneKeyboard(view) || someoneElses
    ? translate('game-title.between', { ...values, player: playerName(players[side]) })
    : translate('game-title.against', values);
}
