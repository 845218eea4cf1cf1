import type { Events } from '../../contract/operations';
import type { News } from '../../contract/remote';
import type { Friend } from '../../core/game/sides';
import type { MatchLog } from './protocol/match-log';

export type Emit = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;

/** The window, as the desktop sees it. */
export interface Desktop {
  isFocused(): boolean;
  /** Shows a notification and flashes the window. Returns a function that takes the notification away. */
  notify(news: News): () => void;
}

/**
 * What friends have done that the player has yet to deal with. There is one item for each game, and
 * one for each friend's phrase, so later news replaces earlier.
 */
export class Inbox {
  /** The remote game that the page is showing. */
  onScreen: Pick<MatchLog, 'id' | 'friend'> | undefined;

  readonly #items = new Map<string, { news: News; closeNotification?: () => void }>();

  constructor(
    private readonly desktop: Desktop,
    private readonly emit: Emit,
    private readonly onChange: () => void,
  ) {}

  /** What the screen does not show by itself, latest first. */
  get unseen(): News[] {
    const all = Array.from(this.#items.values(), ({ news }) => news);
    return all.filter((news) => !this.#isOnScreen(news)).reverse();
  }

  add(news: News): void {
    const [onScreen, behind] = [this.#isOnScreen(news), !this.desktop.isFocused()];
    this.#remove(news.id);
    if (behind) this.#items.set(news.id, { news, closeNotification: this.desktop.notify(news) });
    else if (!onScreen) this.#items.set(news.id, { news });
    this.emit('newsArrived', { news, onScreen, behind });
    if (onScreen) return;
    this.onChange();
    // The title and Statistics may be showing that game as it was.
    if (news.kind !== 'offer' && news.kind !== 'phrase') this.emit('historyChanged', null);
  }

  dismiss(matches: (news: News) => boolean): void {
    const dealtWith = [...this.#items.values()].filter(({ news }) => matches(news));
    for (const { news } of dealtWith) this.#remove(news.id);
    if (dealtWith.length > 0) this.onChange();
  }

  rename(friend: Friend): void {
    for (const item of this.#items.values())
      if (item.news.friend.key === friend.key) item.news = { ...item.news, friend };
  }

  /** Call it when the screen changes, and when the window comes forward. */
  dismissSeen(): void {
    if (this.desktop.isFocused()) this.dismiss((news) => this.#isOnScreen(news));
  }

  #isOnScreen({ id }: News): boolean {
    return id === this.onScreen?.id || id === this.onScreen?.friend.key;
  }

  #remove(id: string): void {
    this.#items.get(id)?.closeNotification?.();
    this.#items.delete(id);
  }
}
