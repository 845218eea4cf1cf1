import type { SavedGame } from '../../../contract/play';
import { api } from '../../app/api';
import { toast } from '../../ui/notice.svelte';

type PageDirection = 'older' | 'newer';

const BATCH = 24;
/** Each card holds a drawn board, so beyond this many the far end of the list is dropped. */
const MOST_SHOWN = 3 * BATCH;

/** A sliding window on the unfinished games, latest first. */
export class SavedGames {
  games = $state.raw<readonly SavedGame[]>();
  readonly more = $state({ older: false, newer: false });
  #loading = false;

  /** Adds games at one end, and gives the id of the nearest. */
  async show(towards: PageDirection, count = BATCH): Promise<string | undefined> {
    if (this.#loading) return undefined;
    this.#loading = true;
    const older = towards === 'older';
    const edge = this.games?.at(older ? -1 : 0);
    const from = edge && { order: edge.order, id: edge.id, towards };
    // One game past the count tells whether there are more.
    const found = toast.unwrap(await api.unfinishedGames({ limit: count + 1, from }));
    this.#loading = false;
    if (!found) return undefined;

    const limitTo = (games: SavedGame[], most: number, latest: boolean): SavedGame[] =>
      latest ? games.slice(0, most) : games.slice(-most);
    const added = limitTo(found, count, older);
    const shown = this.games ?? [];
    const all = older ? [...shown, ...added] : [...added, ...shown];
    this.games = limitTo(all, MOST_SHOWN, !older);
    this.more[towards] = found.length > count;
    if (all.length > MOST_SHOWN) this.more[older ? 'newer' : 'older'] = true;
    return added.at(older ? 0 : -1)?.id;
  }

  /** Gives the id of the game that takes its place. One that has ended only leaves this list. */
  async delete({ id, view }: SavedGame): Promise<string | undefined> {
    const remove = view.ok && view.value.outcome ? api.stopWaiting : api.deleteGame;
    if (toast.unwrap(await remove({ id })) === undefined) return undefined;
    // The gap is filled first, so that the list is never empty while there are more.
    if (this.more.older || this.more.newer) await this.show(this.more.older ? 'older' : 'newer', 1);
    const shown = this.games ?? [];
    const index = shown.findIndex((game) => game.id === id);
    this.games = shown.filter((game) => game.id !== id);
    return (shown[index + 1] ?? shown[index - 1])?.id;
  }
}
