import { untrack } from 'svelte';
import type { FriendStatus, Reach } from '../../../contract/remote';
import type { View } from '../../../core/game/view';
import type { Rules } from '../../../core/rules/rules';
import { say } from '../../../locales/say';
import { api } from '../../app/api';
import { navigation, unmarked, type Route } from '../../app/navigation.svelte';
import { toast } from '../../ui/notice.svelte';
import { friendOf } from './words';

const CONNECTING: FriendStatus = {
  presence: 'connecting',
  trouble: null,
  elsewhere: false,
  offer: null,
};

function keepsLink(route: Route): boolean {
  if (route.screen === 'review') return keepsLink(route.from);
  if (route.screen === 'placement') return route.request.remote === true;
  return ['invite', 'join', 'remote-game'].includes(route.screen);
}

/** The link to a friend, which outlasts any one screen and closes when the player leaves them all. */
class Friend {
  status = $state.raw(CONNECTING);
  invitation = $state.raw<{ code: string; rules: Rules; reach: Reach } | null>(null);

  /** The player is on a screen that needs the link. */
  readonly isWanted = $derived(keepsLink(navigation.route));

  #met: View | undefined;

  constructor() {
    api.on('friendSaid', (phrase) => {
      if (this.#met)
        toast.show(
          say('phrases.heard', { ...friendOf(this.#met), phrase: say(`phrase.${phrase}`) }),
        );
    });
    api.on('friendChanged', (status) => (this.status = status));
    api.on('friendJoined', (view) => {
      this.invitation = null;
      navigation.showGame(unmarked(view));
    });
    $effect.root(() => {
      $effect(() => {
        if (!this.isWanted) untrack(() => this.#leave());
      });
    });
  }

  async meet(view: View): Promise<void> {
    this.#met = view;
    const status = await api.meetFriend({ id: view.id });
    if (!this.isWanted) return;
    this.status = status.ok ? status.value : { ...CONNECTING, presence: 'away', trouble: status };
  }

  #leave(): void {
    if (this.invitation) toast.show(say('invite.withdrawn'));
    this.status = CONNECTING;
    this.invitation = null;
    void api.leaveFriend();
  }
}

export const friend = new Friend();
