import { untrack } from 'svelte';
import type { FriendStatus } from '../../../contract/remote';
import type { View } from '../../../core/game/view';
import type { Refusal, Result } from '../../../core/result';
import { sameRules } from '../../../core/rules/rules';
import { api } from '../../app/api';
import { navigation, withoutMarks, type Route } from '../../app/navigation.svelte';
import { online } from '../../app/online.svelte';
import { toast } from '../../ui/notice.svelte';
import { keyOf } from './status-text';

const CONNECTING: FriendStatus = {
  presence: 'connecting',
  trouble: null,
  open: null,
  placedIn: null,
  ownOffer: null,
  offer: null,
};

const showsRemoteGame = (route: Route): boolean =>
  route.screen === 'placement' ? 'FriendStatus' in route.request : route.screen === 'remote-game';

/** Keeps the main process told of the remote game on screen, from its lobby to its ending. */
class Connection {
  game = $state.raw<View>();

  #entering = $state(false);
  /** Why entering the game did not lead to its friend. */
  #refusal = $state.raw<Refusal | null>(null);

  constructor() {
    api.on('gameChanged', (view) => {
      if (view.id === this.game?.id) this.game = view;
    });
    api.on('offerReplaced', ({ id, view }) => this.#replaceGame(id, view));
    $effect.root(() => {
      $effect(() => {
        if (!showsRemoteGame(navigation.route)) untrack(() => this.#leave());
      });
    });
  }

  /** Goes online, but not again for a player who has since gone offline in this game. */
  async enter(view: View): Promise<void> {
    const entered = this.game?.id === view.id;
    this.game = view;
    if (entered) return;
    [this.#entering, this.#refusal] = [true, null];
    const reply = await api.enterRemoteGame({ id: view.id });
    [this.#entering, this.#refusal] = [false, reply.ok ? null : reply];
  }

  /** Undefined if the player is offline. */
  statusIn(view: View): FriendStatus | undefined {
    const status = online.status.friends[keyOf(view)];
    if (status) return status;
    if (this.#entering) return CONNECTING;
    if (!this.#refusal && !online.isOn) return undefined;
    return { ...CONNECTING, presence: 'away', trouble: this.#refusal };
  }

  /** Goes back to the game, or to the one that has taken its place. */
  async reopen(): Promise<void> {
    if (this.game) await navigation.openGame(this.game.id);
  }

  /** A player who is placing a fleet is left to finish, if it suits the new game. */
  #replaceGame(id: string, view: View): void {
    const current = this.game;
    if (current?.id !== id) return;
    this.game = view;
    const placing = navigation.route.screen === 'placement' && sameRules(current.rules, view.rules);
    if (!placing) navigation.showGame(withoutMarks(view));
  }

  #leave(): void {
    if (this.game) void api.leaveRemoteGame();
    this.game = undefined;
  }
}

export const connection = new Connection();

export async function goOnline(internet = false): Promise<void> {
  toast.unwrap(await api.goOnline({ internet }));
}

/** Shows the game that a request leads to, unless the player has moved on meanwhile. */
export async function showOffered(request: Promise<Result<View>>): Promise<void> {
  const { route } = navigation;
  const view = toast.unwrap(await request);
  if (view && navigation.route === route) navigation.showGame(withoutMarks(view));
}
