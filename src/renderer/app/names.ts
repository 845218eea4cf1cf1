// What players, games and boards are called on screen.
import { otherSide, shareKeyboard, type Seat } from '../../core/game/sides';
import type { PublicView, View } from '../../core/game/view';
import type { Rules } from '../../core/rules/rules';
import { dayName } from '../../locales/format';
import { levelName, personName, say, type Label } from '../../locales/say';

export const playerName = (seat: Seat): string =>
  seat.kind === 'computer' ? levelName(seat.level) : personName(seat.name);

export const atOneKeyboard = ({ players }: PublicView): boolean => shareKeyboard(players);

export function gameTitle(view: PublicView | View, someoneElses = false): string {
  const { rules, players, daily, challenge } = view;
  const reader = 'side' in view ? view.side : view.turn;
  const side = view.sharedScreen ? 0 : reader;
  const values = {
    kind: daily ? 'daily' : challenge ? 'challenge' : 'game',
    day: daily ? dayName(daily) : '',
    rules: rules.name,
    opponent: playerName(players[otherSide(side)]),
  };
  return atOneKeyboard(view) || someoneElses
    ? say('game-title.between', { ...values, player: playerName(players[side]) })
    : say('game-title.against', values);
}

export const BOARD_TITLES: Record<Rules['notation'], { enemy: Label; own: Label }> = {
  fleet: { enemy: 'board-title.enemy-fleet', own: 'board-title.your-fleet' },
  boats: { enemy: 'board-title.target-tracker', own: 'board-title.fleet-grid' },
};
