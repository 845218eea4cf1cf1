import type { OpenedGame, Request } from '../preload/contract';
import { api } from './api';
import { toast } from './notice.svelte';

export type GameChoices = Omit<Request<'startGame'>, 'layout'>;

export type Route =
  | { readonly screen: 'menu' | 'new-game' | 'resume' | 'statistics' | 'how-to-play' }
  | { readonly screen: 'placement'; readonly choices: GameChoices }
  | { readonly screen: 'battle'; readonly game: OpenedGame }
  | { readonly screen: 'review'; readonly id: string; readonly from: Route };

class Navigation {
  route = $state.raw<Route>({ screen: 'menu' });
  /** Dialogs open over any screen, so a game goes on behind them. */
  dialog = $state<'settings' | 'shortcuts' | null>(null);

  go(route: Route): void {
    toast.clear();
    this.dialog = null;
    this.route = route;
  }

  async openGame(id: string): Promise<void> {
    const game = toast.take(await api.openGame({ id }));
    if (game) this.go({ screen: 'battle', game });
  }
}

export const navigation = new Navigation();

export const goToMenu = (): void => navigation.go({ screen: 'menu' });
