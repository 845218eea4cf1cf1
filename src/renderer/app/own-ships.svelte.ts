import { translate } from '../../locales/translate';
import { announce } from '../ui/announcer';

let hidden = $state(false);

/** Whether the player's ships are hidden from onlookers. It lasts until the app closes. */
export const ownShips = {
  get hidden(): boolean {
    return hidden;
  },

  toggle(): void {
    hidden = !hidden;
    announce(translate(hidden ? 'battle.ships-hidden' : 'battle.ships-shown'));
  },
};
