import type { Component } from 'svelte';
import type { OpenedGame, SeatedGame } from '../../contract/play';
import type { SavedPuzzle } from '../../contract/puzzles';
import type { Mode } from '../../core/game/mode';
import type { Friend, Level } from '../../core/game/sides';
import { requestFrom, type PublicView, type View } from '../../core/game/view';
import type { Result } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import type { Topic } from '../../core/training/themes';
import type { Label } from '../../locales/translate';
import { toast } from '../ui/notice.svelte';
import { api } from './api';
import { playerName } from './display-names';

/** A pause, with no fleet on screen, while the keyboard passes to someone. */
export interface Handover {
  /** Their name, as it is stored. */
  readonly to: string;
  /** The game under way, whose last move is no secret. */
  readonly view?: PublicView;
  readonly onready: () => unknown;
}

/** What the placement screen needs: the rules, and what to do with the finished fleet. */
export interface PlacementRequest {
  readonly rules: Rules;
  readonly goBack?: () => void;
  /** Whose fleet it is, when two people share the screen. */
  readonly owner?: string;
  /** The id of the mission that it is for. */
  readonly mission?: string;
  /** A friend at another computer is waiting for it. This shows how they stand, in the header. */
  readonly FriendStatus?: Component;
  /** The label of the button that confirms the fleet, if it does not start the battle. */
  readonly action?: Label;
  readonly onready: (layout: Layout) => Promise<Result<unknown>>;
}

type GameScreen = 'battle' | 'remote-game' | 'phone-game' | 'mission';

export type Route =
  | { readonly screen: 'menu' | 'resume' | 'statistics' | 'daily' }
  | { readonly screen: 'new-game'; readonly level?: Level }
  | { readonly screen: 'training'; readonly topic?: Topic }
  /** Opens on the card of `mission`, or of the next one. The ship sails there from `played`. */
  | { readonly screen: 'voyage'; readonly mission?: string; readonly played?: string }
  | { readonly screen: 'puzzles' | 'enter-puzzle' }
  | { readonly screen: 'puzzle'; readonly saved: SavedPuzzle }
  | { readonly screen: 'friends' | 'invite' | 'join' | 'phone' }
  | { readonly screen: 'challenge-friend'; readonly friend: Friend }
  | { readonly screen: 'house-rules'; readonly preset?: Rules; readonly from?: Route }
  | { readonly screen: 'placement'; readonly request: PlacementRequest }
  | { readonly screen: 'handover'; readonly handover: Handover }
  | { readonly screen: GameScreen; readonly game: SeatedGame }
  | { readonly screen: 'review'; readonly id: string; readonly from: Route };

const GAME_SCREENS: Partial<Record<Mode, GameScreen>> = {
  remote: 'remote-game',
  phone: 'phone-game',
  mission: 'mission',
};

export const routeTo = (game: SeatedGame): Route => ({
  screen: GAME_SCREENS[game.view.mode] ?? 'battle',
  game,
});

/** For a new or finished game, which has no pencil marks and no salvo marks. */
export const withoutMarks = (view: View): SeatedGame => ({ view, pencil: [], marked: [] });

export const isBattle = (route: Route): boolean =>
  'game' in route && (route.game.view.remote?.stage ?? 'battle') === 'battle';

function gameOn(route: Route): PublicView | undefined {
  if ('game' in route) return route.game.view;
  return route.screen === 'handover' ? route.handover.view : undefined;
}

const PUZZLE_HASH = '#puzzle/';

/** The URL survives a crash of the page, so the game or puzzle can be reopened from it. */
function urlOf(route: Route): string {
  if (route.screen === 'puzzle') return PUZZLE_HASH + route.saved.id;
  const view = gameOn(route);
  return view ? `#${view.id}` : '/';
}

export type DialogName = 'settings' | 'shortcuts' | 'code';

/** The requested route. App.svelte shows it once its component has loaded. */
class Navigation {
  route = $state.raw<Route>({ screen: 'menu' });
  /** Dialogs open over any screen, so a game goes on behind them. */
  dialog = $state<DialogName | null>(null);

  /** How to play covers the screen, which waits beneath it as it was. */
  helpOpen = $state(false);

  go(route: Route): void {
    toast.clear();
    this.helpOpen = false;
    this.dialog = null;
    this.route = route;
    history.replaceState(null, '', urlOf(route));
  }

  async reopen(hash: string): Promise<void> {
    if (hash.startsWith(PUZZLE_HASH))
      await this.showPuzzle(api.openPuzzle({ id: hash.slice(PUZZLE_HASH.length) }));
    else await this.openGame(hash.slice(1));
  }

  /** Goes to the puzzle that a request gives, unless the player has moved on meanwhile. */
  async showPuzzle(request: Promise<Result<SavedPuzzle>>): Promise<void> {
    const { route } = this;
    const saved = toast.unwrap(await request);
    if (!saved) return;
    if (this.route === route) this.go({ screen: 'puzzle', saved });
    else await api.setPuzzleClock({ id: saved.id, running: false });
  }

  async openGame(id: string): Promise<void> {
    const { route } = this;
    const game = toast.unwrap(await api.openGame({ id }));
    if (game && this.route === route) this.showGame(game);
  }

  /** Goes to the battle, by way of a handover if two people are playing it. */
  showGame(game: OpenedGame): void {
    if ('covered' in game) this.handOver(game.covered);
    else this.go(routeTo(game));
  }

  handOver(view: PublicView): void {
    const onready = async (): Promise<void> => {
      const { route } = this;
      const seated = await api.takeSeat(requestFrom(view, view.turn));
      // If the player has left the screen meanwhile, their fleet must stay hidden.
      if (this.route !== route) return;
      if (seated.ok) this.go({ screen: 'battle', game: seated.value });
      else if (seated.code === 'stale-request') await this.openGame(view.id);
      else toast.unwrap(seated);
    };
    const seat = view.players[view.turn];
    const to = 'name' in seat ? seat.name : playerName(seat);
    this.go({ screen: 'handover', handover: { to, view, onready } });
  }
}

export const navigation = new Navigation();

export const goToMenu = (): void => navigation.go({ screen: 'menu' });
