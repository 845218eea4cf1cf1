import { untrack } from 'svelte';
import type { FriendStatus, ConnectionMode } from '../../../contract/remote';
import type { View } from '../../../core/game/view';
import { sameRules, type Rules } from '../../../core/rules/rules';
import { translate } from '../../../locales/translate';
import { api } from '../../app/api';
import { navigation, withoutMarks, type Route } from '../../app/navigation.svelte';
import { toast } from '../../ui/notice.svelte';
import { friendOf } from './status-text';

const CONNECTING: FriendStatus = {
  presence: 'connecting',
  trouble: null,
  elsewhere: false,
  offer: null,
};

function needsConnection(route: Route): boolean {
  if (route.screen === 'review') return needsConnection(route.from);
  if (route.screen === 'placement') return route.request.remote === true;
  return ['invite', 'join', 'remote-game'].includes(route.screen);
}

/** The connection to a friend. It stays open until the player leaves the screens that need it. */
class Connection {
  invitation = $state.raw<{ code: string; rules: Rules; reach: ConnectionMode } | null>(null);

  /** The player is on a screen that needs the link. */
  readonly isNeeded = $derived(needsConnection(navigation.route));

  #status = $state.raw(CONNECTING);
  #game: View | undefined;

  constructor() {
    api.on('friendSaid', (phrase) => {
      if (this.#game)
        toast.show(
          translate('phrases.heard', {
            ...friendOf(this.#game),
            phrase: translate(`phrase.${phrase}`),
          }),
        );
    });
    api.on('friendChanged', (status) => (this.#status = status));
    api.on('gameChanged', (view) => {
      if (view.id === this.#game?.id) this.#game = view;
    });
    api.on('offerReplaced', ({ id, view }) => this.#replaceGame(id, view));
    api.on('friendJoined', (view) => {
      this.invitation = null;
      navigation.showGame(withoutMarks(view));
    });
    $effect.root(() => {
      $effect(() => {
        if (!this.isNeeded) untrack(() => this.#leave());
      });
    });
  }

  async connect(view: View): Promise<void> {
    this.#game = view;
    const reply = await api.meetFriend({ id: view.id });
    if (!reply.ok && this.isNeeded)
      this.#status = { ...CONNECTING, presence: 'away', trouble: reply };
  }

  /** The latest status may date from the screen before, where this very game was on offer. */
  statusIn({ id }: View): FriendStatus {
    const status = this.#status;
    return status.offer?.id === id ? { ...status, elsewhere: false, offer: null } : status;
  }

  /** Goes back to the game that was last open, or to the one that has taken its place. */
  async reopen(): Promise<void> {
    if (this.#game) await navigation.openGame(this.#game.id);
  }

  /** A player who is placing a fleet is left to finish, if it suits the new game. */
  #replaceGame(id: string, view: View): void {
    const current = this.#game;
    if (current?.id !== id || !this.isNeeded) return;
    this.#game = view;
    const placing = navigation.route.screen === 'placement' && sameRules(current.rules, view.rules);
    if (!placing) navigation.showGame(withoutMarks(view));
  }

  #leave(): void {
    if (this.invitation) toast.show(translate('invite.withdrawn'));
    this.#status = CONNECTING;
    this.invitation = null;
    void api.leaveFriend();
  }
}

export const connection = new Connection();
